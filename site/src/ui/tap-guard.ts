// The one rule that keeps a tap off whatever has just appeared under the finger.

/** As long as a double tap, and about as long as it takes to notice that the screen has changed. */
const holdMs = 400;
/** As long as it takes to move a finger to another card. */
const travelMs = 800;
/** How far apart, in pixels, the two halves of a double tap can land. */
const reach = 24;

/** An event that is handled this long after it happened has been kept waiting by a busy page. */
const lateMs = 50;

const controls = "button, a, label, summary, input, textarea, dialog";

interface Tap {
  x: number;
  y: number;
  /** What the player meant to tap there. */
  control: Element | null;
  /** Runs for as long as another tap could be a repeat of this one. */
  hold: Animation;
}

/**
 * Ignores a press on something that the player cannot have seen yet. That is anything which came unasked a moment ago,
 * or which has just taken the place of what was tapped: a dialog's button, or the card under a king.
 * Tapping one thing again and again is never held up, and neither is the keyboard.
 */
export class TapGuard {
  private last?: Tap;
  private arrivals: { isHit(event: PointerEvent): boolean; hold: Animation }[] = [];
  private press?: { x: number; y: number; control: Element | null; isIgnored: boolean };

  constructor(page: Document) {
    page.addEventListener("pointerdown", (event) => this.onPress(event), true);
    page.addEventListener("pointerup", (event) => this.onLift(event), true);
    for (const type of ["mousedown", "click"] as const) page.addEventListener(type, (event) => this.stop(event), true);
    for (const type of ["pointerover", "pointermove"] as const)
      page.addEventListener(type, (event) => this.onHover(event), true);
  }

  /** Says that an element has come up without the player asking for it. */
  arrived(element: Element): void {
    this.protect(({ target }) => element.contains(target as Node), holdMs);
  }

  /** Says that what lay in a box has gone by itself, while the player may have been about to tap it. */
  vacated({ left, right, top, bottom }: DOMRect): void {
    this.protect(({ clientX: x, clientY: y }) => x >= left && x <= right && y >= top && y <= bottom, travelMs);
  }

  private protect(isHit: (event: PointerEvent) => boolean, ms: number): void {
    this.arrivals = [...this.arrivals.filter(({ hold }) => isRunning(hold)), { isHit, hold: startHold(ms) }];
  }

  private onPress(event: PointerEvent): void {
    const isIgnored = !!this.holdOn(event);
    // A run of quick taps was all meant for what the first one hit.
    const control = isIgnored ? (this.last?.control ?? null) : controlOf(event.target);
    this.press = { x: event.clientX, y: event.clientY, control, isIgnored };
    this.stop(event);
  }

  private onLift(event: PointerEvent): void {
    const { press } = this;
    this.last = press && isNear(press, event) ? { ...press, hold: startHold(holdMs) } : undefined;
    this.stop(event);
  }

  /** What would ignore a press does not light up under the pointer either. */
  private onHover(event: PointerEvent): void {
    const [hold, control] = [this.holdOn(event), controlOf(event.target)];
    // A dialog never lights up, and would take all its controls with it.
    if (!hold || !isRunning(hold) || control?.matches("dialog")) return;
    control?.animate({ pointerEvents: ["none", "none"] }, lengthOf(hold) - Number(hold.currentTime));
  }

  /** The hold that keeps a press off the event's target, if there is one. */
  private holdOn(event: PointerEvent): Animation | undefined {
    const { last } = this;
    const isRepeat =
      last && covers(last.hold, event) && isNear(last, event) && controlOf(event.target) !== last.control;
    if (isRepeat && controlOf(document.elementFromPoint(last.x, last.y)) !== last.control) return last.hold;
    return this.arrivals.find(({ isHit, hold }) => covers(hold, event) && isHit(event))?.hold;
  }

  private stop(event: MouseEvent): void {
    const isByKeyboard = event.type === "click" && event.detail === 0;
    if (!this.press?.isIgnored || isByKeyboard) return;
    event.preventDefault();
    event.stopPropagation();
  }
}

function controlOf(target: EventTarget | null): Element | null {
  return target instanceof Element ? target.closest(controls) : null;
}

function isNear({ x, y }: { x: number; y: number }, { clientX, clientY }: PointerEvent): boolean {
  return Math.hypot(clientX - x, clientY - y) <= reach;
}

/** An animation of nothing is a timer that counts from the frame in which the change is first drawn. */
function startHold(ms: number): Animation {
  const hold = new Animation(new KeyframeEffect(null, null, ms));
  hold.play();
  return hold;
}

function lengthOf(hold: Animation): number {
  return Number(hold.effect?.getTiming().duration);
}

function isRunning(hold: Animation): boolean {
  return hold.playState === "running";
}

/** A slow phone may hear of a press only once the hold is over. What counts is when the finger came down. */
function covers(hold: Animation, { timeStamp }: PointerEvent): boolean {
  return (
    isRunning(hold) || (performance.now() - timeStamp > lateMs && timeStamp < Number(hold.startTime) + lengthOf(hold))
  );
}
