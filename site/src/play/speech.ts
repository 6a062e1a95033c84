// The line of text under the board, and what screen readers are told.
import { type Card, cardName, cardValue, type Move, moveName, rankName, ranks } from "../engine/cards";
import { ruleSets } from "../engine/rules";
import type { View } from "../engine/types";
import { isNewcomer } from "../store/stats";
import { button, byId, fill, h } from "../ui/dom";
import { count, sentence } from "../ui/format";
import type { NoticeAction } from "../ui/notices";
import { afterPaint } from "../ui/schedule";
import { signal } from "../ui/signal";
import type { Session } from "./session";

/** Fires when a new line has replaced a button that had the focus. */
export const focusDropped = signal();

let nextTip: (() => string) | undefined;

/** Shows a line under the board, until the next thing happens. */
export function say(text: string, tone: "plain" | "warning" | "coach", action?: NoticeAction): void {
  const line = byId("message");
  const hadFocus = line.contains(document.activeElement);
  nextTip = undefined;
  fill(line, text && h("p", { class: tone }, h("span", {}, text), action && button(action.label, action.run)));
  if (hadFocus) focusDropped.emit();
}

/** Shows a tip once the cards have been painted, unless something else is said first. */
export function offerTip(tip: () => string): void {
  nextTip = tip;
  afterPaint(showTip);
}

function showTip(): void {
  const text = nextTip?.();
  // A tip that still holds is neither laid out nor read aloud again.
  if (text !== undefined && byId("message").querySelector(".plain")?.textContent !== text) say(text, "plain");
}

export function announceMove({ view, save }: Session, move: Move, before: View): void {
  const top = (pile: string, card: Card | undefined, was: Card | undefined) =>
    card !== was && (card ? `${cardName(card)} is on top of the ${pile}` : `The ${pile} is empty`);
  const opened = view.open.filter((card) => !before.open.includes(card));
  const parts = [
    { D: "Drew a card", R: "Reset the stock", U: "Undone", S: "Restarted" }[move] ?? `Removed ${moveName(move)}`,
    opened.length > 0 && `Now open: ${opened.map(cardName).join(", ")}`,
    top("waste", view.waste.at(-1), before.waste.at(-1)),
    (ruleSets[save.rules].stockFaceUp || !view.stock.length) && top("stock", view.stock[0], before.stock[0]),
    view.cardsLeft !== before.cardsLeft && `${count(view.cardsLeft, "card")} left`,
  ];
  fill(byId("announcer"), h("p", {}, `${parts.filter(Boolean).join(". ")}.`));
}

/** What a selected card is looking for. */
export function partnerTip(card: Card): string {
  const named = (rank: string) => {
    const worth = /[AJQ]/.test(rank) ? ` (${cardValue(rank)})` : "";
    return `${/[A8]/.test(rank) ? "an" : "a"} ${rankName(rank).toLowerCase()}${worth}`;
  };
  return sentence(`${named(card.charAt(0))} pairs with ${named(ranks.charAt(12 - cardValue(card)))}`);
}

/** Teaches the game a line at a time, as each part comes up. */
export function standingTip({ view, save }: Session): string {
  if (view.status === "won") return "";
  if (!save.log) return "Pair open cards that add up to 13. Kings go alone.";
  if (!isNewcomer() || view.moves > 40) return "";
  if (view.legal.some((move) => move.length === 2)) return "A king is 13 by itself: tap it.";
  if (view.legal.length > 1) return "There is a pair that makes 13. Ace is 1, jack 11, queen 12.";
  if (view.legal[0] === "R") return "The stock is empty: tap it to go through again.";
  return "No pair in play? Draw a card from the stock.";
}
