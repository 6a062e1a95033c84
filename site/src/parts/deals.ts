// Reads the deal that an address or a form names. Each function throws what is wrong with it.
import { maxDeal, numberedDeck, parseDeal } from "../engine/deal";
import type { Engine } from "../engine/engine";
import { unlessClear } from "../engine/goal";
import { allRules, isRules } from "../engine/rules";
import type { Deal } from "../engine/types";
import { parseWhole } from "../lib/numbers";
import type { Needs } from "../shell/needs";
import type { NamedDeal } from "../store/save";
import { text } from "../text/text";

type Context = Needs<"engine" | "saves" | "settings" | "solver">;

export async function dealIn(page: Context, query: URLSearchParams): Promise<NamedDeal> {
  const { saves, engine } = page;
  const rules = query.get("rules")?.trim().toLowerCase() || "classic";
  if (!isRules(rules)) throw new Error(text.freePlay.noSuchRules(rules, allRules));
  const terms = { rules, goal: await readGoal(engine, query.get("goal")?.trim() || "clear") };
  const [number, deck] = [query.get("deal")?.trim(), query.get("deck")];
  if (number) return { ...terms, ...readNumber(number) };
  if (deck === null) return randomDeal(page, terms, readGrade(query.get("grade")));
  // A deck that is saved has been read before, so its cards need not wait for the engine.
  const saved = saves.latestFree()?.deck;
  return { ...terms, deck: saved?.replaceAll(" ", "") === deck ? saved : await readDeck(engine, deck) };
}

export function readNumber(typed: string): { deal: number; deck: string } {
  const deal = parseDeal(typed);
  if (!deal) throw new Error(text.freePlay.noSuchDeal(typed, maxDeal));
  return { deal, deck: numberedDeck(deal) };
}

function readGrade(typed: string | null): number | undefined {
  if (!typed) return undefined;
  const grade = parseWhole(typed);
  if (!grade || grade > 5) throw new Error(text.freePlay.noSuchGrade(typed));
  return grade;
}

export async function randomDeal(context: Context, terms: Omit<Deal, "deck">, grade?: number): Promise<NamedDeal> {
  const deal = await context.solver.randomDeal(terms, context.settings.get().winnableOnly, grade);
  if (!deal) throw new Error(text.freePlay.noneWinnable);
  return { ...deal, grade };
}

export async function readDeck(engine: Engine, typed: string): Promise<string> {
  await engine.load();
  const parsed = engine.parseDeck(typed);
  if ("refusal" in parsed) throw new Error(text.errors.badDeck(parsed.refusal));
  return parsed.deck;
}

export async function readGoal(
  engine: Engine,
  typed: string,
  refusal = text.freePlay.noSuchGoal(typed),
): Promise<string | undefined> {
  if (typed === "clear") return undefined;
  await engine.load();
  const goal = engine.parseGoal(typed);
  if (!goal) throw new Error(refusal);
  return unlessClear(goal);
}
