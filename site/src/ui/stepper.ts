import { addDays, earlier, type Period, span } from "../lib/dates";
import { h, setText } from "../lib/dom";
import { iconButton, setUsable } from "./buttons";

interface Steps {
  back: string;
  forward: string;
  /** The earliest and the latest date that there is anything to show for. */
  range(): [first: string, last: string];
  titleOf(period: Period, date: string): string;
  onStep(): void;
}

/** A title between two arrows, which step through days, weeks or months. */
export class Stepper {
  readonly element: HTMLElement;
  /** The period's last date that is within the range. */
  date = "";
  private period: Period = "day";
  private readonly title = h("h3", { "aria-live": "polite" });
  private readonly back: HTMLElement;
  private readonly forward: HTMLElement;

  constructor(private readonly steps: Steps) {
    this.back = iconButton("back", steps.back, () => this.step(this.before()));
    this.forward = iconButton("forward", steps.forward, () => this.step(this.after()));
    this.element = h("div", { class: "month" }, this.back, this.title, this.forward);
  }

  /** Shows the period that holds a date. */
  show(period: Period, date: string): void {
    const [[, end], [, last]] = [span(period, date), this.steps.range()];
    this.period = period;
    this.date = earlier(end, last);
    setText(this.title, this.steps.titleOf(period, this.date));
    setUsable(this.back, !!this.before());
    setUsable(this.forward, !!this.after());
  }

  private before(): string | false {
    const [[start], [first]] = [span(this.period, this.date), this.steps.range()];
    return start > first && addDays(start, -1);
  }

  private after(): string | false {
    const [[, end], [, last]] = [span(this.period, this.date), this.steps.range()];
    return end < last && addDays(end, 1);
  }

  private step(date: string | false): void {
    if (!date) return;
    this.show(this.period, date);
    this.steps.onStep();
  }
}
