// Puts the free game that an address names on the table.

import { isSameDeal } from "../../engine/compare";
import { maxDeal, numberedDeck, parseDeal } from "../../engine/deal";
import type { Engine } from "../../engine/engine";
import { allRules, isRules, type Rules } from "../../engine/rules";
import { freeAddress } from "../../game/addresses";
import { freeSlot, isUnfinished, type NamedDeal } from "../../store/save";
import { text } from "../../text/text";
import type { Context } from "../context";

export async function openFreeGame(context: Context, query: URLSearchParams, isWanted: () => boolean): Promise<void> {
  const { sessions, saves, notices, go } = context;
  const rules = query.get("rules")?.trim().toLowerCase() || "classic";
  if (!isRules(rules)) throw new Error(text.freePlay.noSuchRules(rules, allRules));
  const deal = { ...(await cardsOf(context, query, rules)), rules };
  if (!isWanted()) return;
  const other = saves.get(freeSlot);
  sessions.openFree(deal);
  go.replace(freeAddress(sessions.current?.save ?? deal) + location.hash);
  if (!other || !isUnfinished(other) || isSameDeal(other, deal) || sessions.current?.save.log) return;
  const resume = { label: text.freePlay.resumeIt, run: () => go.to(freeAddress(other)) };
  notices.show("address", text.freePlay.otherIsKept(other), resume);
}

async function cardsOf(context: Context, query: URLSearchParams, rules: Rules): Promise<Omit<NamedDeal, "rules">> {
  const { solver, settings, saves, engine } = context;
  const [number, deck] = [query.get("deal")?.trim(), query.get("deck")];
  if (number) {
    const deal = parseDeal(number);
    if (!deal) throw new Error(text.freePlay.noSuchDeal(number, maxDeal));
    return { deal, deck: numberedDeck(deal) };
  }
  if (deck === null) return solver.randomDeal(rules, settings.get().winnableOnly);
  // A deck that is saved has been read before, so its cards need not wait for the engine.
  const saved = saves.get(freeSlot)?.deck;
  return { deck: saved?.replaceAll(" ", "") === deck ? saved : await readDeck(engine, deck) };
}

/** Gives a deck's canonical text, or throws what is wrong with it. */
export async function readDeck(engine: Engine, typed: string | Uint8Array): Promise<string> {
  await engine.load();
  const parsed = engine.parseDeck(typed);
  if ("refusal" in parsed) throw new Error(text.errors.badDeck(parsed.refusal));
  return parsed.deck;
}
