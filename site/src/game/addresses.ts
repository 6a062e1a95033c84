// The site's own addresses. app/router.ts reads them.
import { dateOfDaily } from "../store/challenge";
import type { NamedDeal } from "../store/save";

export const todayAddress = "/";

export function dailyAddress(date: string, today?: string): string {
  return date === today ? todayAddress : `/?date=${date}`;
}

export function challengeAddress(id: string, today?: string): string {
  const date = dateOfDaily(id);
  return date ? dailyAddress(date, today) : `/?challenge=${encodeURIComponent(id)}`;
}

export function freeAddress({ deal, deck, rules, goal }: NamedDeal): string {
  const cards = deal ? `deal=${deal}` : `deck=${deck.replaceAll(" ", "")}`;
  return `/?${cards}${rules === "classic" ? "" : `&rules=${rules}`}${goal ? `&goal=${goal}` : ""}`;
}

export function randomAddress({ rules, goal, grade }: Omit<NamedDeal, "deck">): string {
  return `/?deal=&rules=${rules}${goal ? `&goal=${goal}` : ""}${grade ? `&grade=${grade}` : ""}`;
}

/** The address to share, which gives chat apps a picture and leads a person to the one below. */
export function sharedAddress(resultId: string): string {
  return `/r/${encodeURIComponent(resultId)}`;
}

/** Likewise for a challenge, whose preview has its own title. */
export function sharedChallengeAddress(id: string): string {
  return `/c/${encodeURIComponent(id)}`;
}

export function resultAddress(id: string): string {
  return `/?result=${encodeURIComponent(id)}`;
}
