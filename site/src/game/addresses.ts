// The site's own addresses. app/router.ts reads them.
import type { Deal } from "../engine/types";
import { isDate } from "../lib/dates";
import type { NamedDeal, Slot } from "../store/save";

export const todayAddress = "/";

export function dailyAddress(date: string, today?: string): string {
  return date === today ? todayAddress : `/?date=${date}`;
}

export function challengeAddress(slot: Slot, today?: string): string {
  return isDate(slot) ? dailyAddress(slot, today) : `/?challenge=${encodeURIComponent(slot)}`;
}

export function freeAddress({ deal, deck, rules, goal }: NamedDeal): string {
  const cards = deal ? `deal=${deal}` : `deck=${deck.replaceAll(" ", "")}`;
  return `/?${cards}${rules === "classic" ? "" : `&rules=${rules}`}${goal ? `&goal=${goal}` : ""}`;
}

export function randomAddress({ rules, goal }: Omit<Deal, "deck">): string {
  return `/?deal=&rules=${rules}${goal ? `&goal=${goal}` : ""}`;
}

/** The address to share, which gives chat apps a picture and leads a person to the one below. */
export function sharedAddress(resultId: string): string {
  return `/r/${encodeURIComponent(resultId)}`;
}

export function resultAddress(id: string): string {
  return `/?result=${encodeURIComponent(id)}`;
}
