// Brings what earlier releases stored up to date. Nothing else knows an old name or shape.
import { continues } from "../engine/compare";
import { isDate } from "../lib/dates";
import { isAgreement } from "./agreements";
import { dailyId, isStoredChallenge, type StoredChallenge } from "./challenge";
import { isText, isWhole, listOf, optional, shape } from "./checks";
import type { Records } from "./records";
import {
  areOwnResults,
  areUploads,
  isSameScore,
  isUpload,
  medalFor,
  type OwnResult,
  scoreOf,
  type Upload,
} from "./result";
import { isSave, type Save, spareIdOf } from "./save";
import { Saves } from "./saves";
import { areEndedGames } from "./stats";

/** Takes each record of one version whose name matches. `move` may be run twice on a record, and must add nothing then. */
interface Step {
  names: RegExp;
  version: number;
  check(value: unknown): boolean;
  /** `suffix` is what follows the colon in the name. */
  move(records: Records, old: never, suffix: string): void;
}

type OldSave = Omit<Save, "id">;
type OldUpload = Omit<Upload, "challenge"> & { date: string; challenge?: string };

/** Checks an old shape as today's, given the fields that it lacked. */
const lacking =
  (check: Step["check"], fields: object) =>
  (value: unknown): boolean =>
    !!value && check({ ...fields, ...value });

const isOldSave = lacking(isSave, { id: "" });
const dailyFields = { id: "", kind: "daily", name: "", goal: "clear" } as const;
const idOf = (slot: string) => (isDate(slot) ? dailyId(slot) : slot);
const resultsIn = (records: Records) => records.named("results", areOwnResults);

/** In order. Add a step at the end, and never change one. */
const steps: Step[] = [
  {
    names: /^daily:/,
    version: 1,
    check: lacking(isStoredChallenge, dailyFields),
    move(records, daily: StoredChallenge) {
      const id = dailyId(daily.date);
      records.named(`challenge:${id}`, isStoredChallenge).set({ ...dailyFields, ...daily, id });
    },
  },
  { names: /^(history|challenge-results)$/, version: 1, check: areOwnResults, move: moveResults },
  {
    names: /^(challenge-)?uploads$/,
    version: 1,
    check: listOf(lacking(isUpload, { challenge: "" })),
    move: moveUploads,
  },
  {
    names: /^shelf:/,
    version: 1,
    check: shape({ slot: isText, save: isOldSave }),
    move: (records, { slot, save }: { slot: string; save: OldSave }) => moveGame(records, save, slot, true),
  },
  { names: /^save:/, version: 1, check: isOldSave, move: moveGame },
  {
    names: /^checkpoint:/,
    version: 1,
    check: isAgreement,
    move(records, agreement, slot) {
      const record = records.named(`agreed:${idOf(slot)}`, isAgreement);
      if (!record.peek()) record.set(agreement);
    },
  },
  {
    names: /^free-wins$/,
    version: 1,
    check: listOf(shape({ endedAt: isWhole, overPar: optional(isWhole), skill: optional(isWhole) })),
    move(records, games: { endedAt: number; overPar?: number }[]) {
      const record = records.named("ended", areEndedGames);
      const known = record.get() ?? [];
      const added = games
        .filter((game) => !known.some(({ endedAt }) => endedAt === game.endedAt))
        .map((game) => ({ ...game, id: "", isFree: true, isWon: game.overPar !== undefined }));
      record.set([...known, ...added].sort((a, b) => a.endedAt - b.endedAt));
    },
  },
];

/**
 * An old record goes only once its new form is stored, so a run that is cut off loses nothing, and the next finishes.
 * A tab of an earlier release may write old records at any time, so this runs whenever the player comes to the page.
 */
export function migrate(records: Records): void {
  const stored = records.namesAfter("");
  for (const { names, version, check, move } of steps) {
    for (const name of stored.filter((each) => names.test(each) && records.versionOf(each) <= version)) {
      const record = records.named(name, check, version);
      const old = record.get();
      if (old === undefined) continue;
      move(records, old as never, name.slice(name.indexOf(":") + 1));
      if (records.isWorking && records.versionOf(name) === version) record.clear();
    }
  }
}

function moveResults(records: Records, old: Record<string, OwnResult>): void {
  const results = { ...resultsIn(records).get() };
  for (const [slot, result] of Object.entries(old)) {
    const [known, isOnServer] = [results[idOf(slot)], !!result.verified || !!result.listed];
    // The server gave these a medal by their moves, assisted or not.
    const medal =
      isOnServer && result.assisted && result.outcome === "won" ? medalFor(result.moves - result.par) : undefined;
    if (!known || known.refusal || (isOnServer && !isSameScore(known, result)))
      results[idOf(slot)] = { ...result, medal };
    else if (isOnServer) results[idOf(slot)] = { ...known, ...result, medal: known.medal ?? medal };
  }
  resultsIn(records).set(results);
}

function moveUploads(records: Records, old: OldUpload[]): void {
  const queue = records.named("queue", areUploads);
  const known = queue.get() ?? [];
  const uploads = old.map(({ date, ...upload }) => ({ challenge: dailyId(date), ...upload }));
  queue.set([...known, ...uploads.filter((a) => !known.some((b) => JSON.stringify(a) === JSON.stringify(b)))]);
}

/** A slot's game takes the slot's name as its id, which is where the account has it too. */
function moveGame(records: Records, old: OldSave, slot: string, isShelved = false): void {
  const saves = new Saves(records);
  const challenge = /^free(-goal)?$/.test(slot) ? undefined : idOf(slot);
  const result = challenge ? resultsIn(records).get()?.[challenge] : undefined;
  const isResult = !!result && !result.refusal && !!old.view && isSameScore(scoreOf(old.view), result);
  const ended = old.view?.status === "won" ? "won" : isResult ? "resigned" : undefined;
  // The totals have counted its start.
  const counts = old.log ? false : undefined;
  const [own, spare] = [idOf(slot), spareIdOf(old)];
  // An old tab that has played on holds a later stage of a game that was moved before.
  const candidates = challenge && !isShelved && !saves.peek(own) ? [] : saves.all();
  const [earlier] = candidates
    .filter((save) => save.challenge === challenge && !!save.log && continues(old, save))
    .sort((a, b) => b.log.length - a.log.length);
  if (earlier?.log === old.log && (earlier.ended || !ended)) return;
  const id = earlier && !earlier.ended ? earlier.id : isShelved || saves.peek(own) ? spare : own;
  if (id !== spare || earlier?.id === id || !saves.peek(id)) saves.put({ ...old, id, challenge, ended, counts });
}
