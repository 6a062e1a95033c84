// The site's own addresses. app/router.ts reads them.
import type { Rules } from "../engine/rules";
import type { NamedDeal } from "../store/save";

export const todayAddress = "/";

export function dailyAddress(date: string, today?: string): string {
  return date === today ? todayAddress : `/?date=${date}`;
}

export function freeAddress({ deal, deck, rules }: NamedDeal): string {
  const cards = deal ? `deal=${deal}` : `deck=${deck.replaceAll(" ", "")}`;
  return rules === "classic" ? `/?${cards}` : `/?${cards}&rules=${rules}`;
}

export function randomAddress(rules: Rules): string {
  return `/?deal=&rules=${rules}`;
}

export function resultAddress(id: string): string {
  return `/?result=${encodeURIComponent(id)}`;
}
