// One card on a board. What it is and where it lies are set apart from its look, which is slower to change.
import type { Card } from "../engine/cards";
import { h, prefersStillness, setAttribute, setText } from "../lib/dom";
import { uniqueId } from "../lib/id";
import { face } from "./face";
import type { Spot } from "./layout";
import type { Placing } from "./scene";

/** Something on a board that can be pressed: a card in view, or the stock. */
export interface Piece {
  element: HTMLElement;
  card?: Card;
  where?: Placing["where"];
  /** It is in play, and can be dragged. */
  live: boolean;
}

interface Standing extends Placing {
  live: boolean;
  selected: boolean;
  marked: boolean;
  lit: boolean | "reason";
  /** It is of the rank that the goal is to take off. */
  hunted: boolean;
}

/** As long as the transition in board.css. */
const flightMs = 180;

export class BoardCard {
  readonly element: HTMLElement;
  private readonly face: HTMLElement;
  private readonly description = h("span", { id: uniqueId(), hidden: true });
  private standing?: Standing;
  private look = "";

  constructor(
    private readonly card: Card,
    /** A card with no name is a picture. */
    private readonly nameOf?: (card: Card, where: Placing["where"]) => string,
  ) {
    this.face = face(card);
    this.element = h(nameOf ? "button" : "div", { class: "card", "data-card": card }, this.face);
    if (!nameOf) return;
    this.element.append(this.description);
    setAttribute(this.element, "aria-describedby", this.description.id);
  }

  /** Nothing, if the card is out of view. */
  get piece(): Piece | undefined {
    const { element, card, standing } = this;
    return standing && isSeen(standing) ? { element, card, where: standing.where, live: standing.live } : undefined;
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
    if (this.nameOf) this.label(next);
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

  /** It moves the face and not the button, so a tap in the meantime still lands. */
  flourish(frames: PropertyIndexedKeyframes, options: KeyframeAnimationOptions): void {
    if (!prefersStillness()) this.face.animate(frames, options);
  }

  restyle(): void {
    const look = this.standing ? lookOf(this.standing) : "";
    if (look !== this.look) this.element.dataset.look = look;
    this.look = look;
  }

  private label(standing: Standing): void {
    const { where, live, selected } = standing;
    const seen = isSeen(standing);
    setAttribute(this.element, "aria-label", seen && this.nameOf?.(this.card, where));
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
