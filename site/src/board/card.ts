// One card on a board. What it is and where it lies are set apart from its look, which is slower to change.
import type { Card } from "../engine/cards";
import { h, prefersStillness, setAttribute, setText } from "../lib/dom";
import { uniqueId } from "../lib/id";
import { text } from "../text/text";
import { face } from "./face";
import type { Spot } from "./layout";

/** Only open and covered cards can be seen and reached; `under` is a card just under a pile's top. */
export type CardState = "open" | "covered" | "under" | "buried" | "removed";

export interface Placing {
  spot: Spot;
  state: CardState;
  layer: number;
  /** Where it is, as its name says. */
  where?: "covered" | "stock" | "waste";
  /** Two cards lie on it. */
  deep?: boolean;
}

interface Standing extends Placing {
  /** It is open, or can be played as a parent. */
  live: boolean;
  selected: boolean;
  marked: boolean;
  lit: boolean;
  /** It is of the rank that the goal is to take off. */
  hunted: boolean;
}

/** As long as the transition in board.css. */
const flightMs = 180;

export class BoardCard {
  readonly element: HTMLElement;
  private readonly description = h("span", { id: uniqueId(), hidden: true });
  private standing?: Standing;
  private look = "";

  constructor(
    private readonly card: Card,
    private readonly interactive: boolean,
  ) {
    this.element = h(interactive ? "button" : "div", { class: "card", "data-card": card }, face(card));
    if (!interactive) return;
    this.element.append(this.description);
    setAttribute(this.element, "aria-describedby", this.description.id);
  }

  /** Leaves the look for `restyle`, unless the card comes into view or is picked up. */
  set(next: Standing): void {
    const { element, standing: was } = this;
    if (was && isSame(next, was)) return;
    this.standing = next;
    if (next.spot !== was?.spot) place(element, next.spot);
    if (was?.state === "removed" && next.state !== "removed") this.flyAbove();
    if (next.layer !== was?.layer) element.style.zIndex = String(next.layer);
    for (const name of ["state", "where", "live", "marked", "lit", "hunted"] as const)
      if (next[name] !== was?.[name]) setAttribute(element, `data-${name}`, next[name]);
    if (this.interactive) this.label(next);
    if (next.selected || (isSeen(next) && ["buried", "removed"].includes(this.look))) this.restyle();
  }

  /** Keeps the card over its neighbours on its way back to its place. */
  flyAbove(): void {
    if (!prefersStillness()) this.element.animate({ zIndex: [150, 150] }, flightMs);
  }

  /** What a screen reader adds to the card's name. */
  describe(description: string): void {
    setText(this.description, description);
  }

  restyle(): void {
    const look = this.standing ? lookOf(this.standing) : "";
    if (look !== this.look) this.element.dataset.look = look;
    this.look = look;
  }

  private label(standing: Standing): void {
    const { where, live, selected } = standing;
    const seen = isSeen(standing);
    setAttribute(this.element, "aria-label", seen && text.board.card(this.card, where));
    setAttribute(this.element, "aria-pressed", seen && String(selected));
    setAttribute(this.element, "aria-hidden", !seen && "true");
    setAttribute(this.element, "disabled", !seen);
    setAttribute(this.element, "tabindex", live ? 0 : -1);
  }
}

function isSame(a: Standing, b: Standing): boolean {
  for (const part in a) if (a[part as keyof Standing] !== b[part as keyof Standing]) return false;
  return true;
}

function isSeen({ state }: Standing): boolean {
  return state === "open" || state === "covered";
}

function lookOf({ state, live, selected, deep }: Standing): string {
  if (live) return selected ? "live selected" : "live";
  if (state !== "covered") return state;
  return selected ? "selected" : deep ? "shaded deep" : "shaded";
}

export function place(element: HTMLElement, { x, y, scale, edgeOn }: Spot): void {
  const size = scale.toFixed(2);
  element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${edgeOn ? 0.1 : size}, ${size})`;
}
