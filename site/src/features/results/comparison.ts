// The one comparison that a result makes, with whoever matters most: a friend, a league, the world, or the coach.
import { ignoreApiError } from "../../api/errors";
import type { Schemas } from "../../api/types";
import type { Challenge } from "../../game/challenges";
import type { Session } from "../../game/session";
import { type Child, h } from "../../lib/dom";
import { isEmbedded } from "../../lib/site";
import { coachGameLine } from "../../parts/coach-game-line";
import { rankLine } from "../../parts/standing";
import type { Needs } from "../../shell/needs";
import type { OwnResult } from "../../store/result";
import { text } from "../../text/text";
import { stack } from "../../ui/blocks";
import type { Dialog } from "../../ui/dialogs";
import { itemButton, items } from "../../ui/lists";
import { redraw } from "../../ui/loader";
import { inSentence, playerName } from "../../ui/names";
import { type Rival, rivalFrom, rivalIn } from "./rival";
import { sideBySide } from "./side-by-side";
import { shareBeaten } from "./summary";

type Context = Needs<
  "analyses" | "challenges" | "dialogs" | "guard" | "player" | "records" | "results" | "show" | "uploads"
>;

type Place = Schemas["Place"];

/** The people whom the player knows, as far as they have played. */
interface Company {
  rival?: Rival;
  places?: Place[];
}

const mostLeagues = 3;

/** With `instead`, only people whom the player knows are compared with, and that line stands where there are none. */
export function comparison(
  context: Context,
  session: Session,
  challenge: Challenge,
  dialog: Dialog,
  instead?: HTMLElement,
): HTMLElement {
  const { results, uploads, guard } = context;
  const element = stack();
  const alone = items(instead ?? coachGameLine(context, session));
  let company: Company = { rival: rivalIn(context, challenge.id) };
  let drawn: string | undefined;

  function draw(): void {
    const day = results.on(challenge.id);
    const content = (day && withPeople(context, challenge, day, company, !instead)) || alone;
    // Drawing the same again would lose the focus.
    const key = content === alone ? "" : content.textContent;
    if (key === drawn) return;
    if (drawn !== undefined) guard.arrived(element);
    drawn = key;
    redraw(element, content);
  }

  dialog.follow([results.changed], draw);
  dialog.follow([uploads.changed], async () => {
    if (uploads.isWaiting(challenge.id) || company.rival) return;
    company = (await companyIn(context, challenge).catch(ignoreApiError)) ?? company;
    draw();
  });
  return element;
}

async function companyIn({ player, challenges }: Context, { id, kind, date, createdBy }: Challenge): Promise<Company> {
  if (kind === "daily" && !isEmbedded()) return { places: await player.list<Place>(`/me/places/${date}`) };
  if (kind !== "friends") return {};
  const fresh = { "Cache-Control": "no-cache" };
  const { entries } = await challenges.read<Schemas["Leaderboard"]>(id, "/leaderboard?limit=100", fresh);
  const others = entries.filter((entry) => entry.player.id !== player.identity?.id);
  const theirs = others.find((entry) => entry.player.id === createdBy?.id) ?? others[0];
  return { rival: theirs && rivalFrom(theirs, id) };
}

function withPeople(
  context: Context,
  challenge: Challenge,
  day: OwnResult,
  company: Company,
  withWorld: boolean,
): HTMLElement | false {
  if (day.struck || day.refusal) return false;
  if (company.rival) return sideBySide(context, day, company.rival);
  const line =
    leagueLine(context, challenge, company.places ?? []) ||
    ((withWorld || challenge.kind === "event") && boardLine(context, challenge, day));
  return !!line && items(line);
}

function leagueLine({ show }: Context, { date }: Challenge, places: Place[]): Child {
  const contested = places.filter(({ rank, players }) => rank && players > 1).slice(0, mostLeagues);
  const [first, second] = contested;
  if (!first) return undefined;
  const { leagueId: id, name, rank = 0, players } = first;
  const line = { title: text.today.rank(rank, players), detail: playerName(name) };
  if (!second) return itemButton("people", line, () => show("league", { id, name }, date));
  const [title, ...rest] = contested.map((each) =>
    text.today.place(inSentence(each.name), each.rank ?? 0, each.players),
  );
  return itemButton("people", { title, detail: text.today.facts(...rest) }, () => show("friends"));
}

/** An event is among people who know each other, so two of them are enough for a rank. */
function boardLine({ show }: Context, challenge: Challenge, day: OwnResult): Child {
  const { rank: place, players = 0 } = day.verified ?? {};
  const rank = challenge.kind === "event" && place && players > 1 ? text.today.rank(place, players) : rankLine(day);
  const beaten = day.verified && shareBeaten(day.verified);
  const line = beaten
    ? { title: text.result.beat(h("b", {}, text.format.percent(beaten)), players - 1), detail: rank }
    : { title: rank };
  return rank && itemButton("trophy", line, () => show("leaderboard", challenge));
}
