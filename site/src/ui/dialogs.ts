import { type Child, h } from "../lib/dom";
import { uniqueId } from "../lib/id";
import { nextTask } from "../lib/schedule";
import { type Source, signal } from "../lib/signal";
import { text } from "../text/text";
import { actions, button, iconButton } from "./buttons";
import type { TapGuard } from "./tap-guard";

export interface DialogOptions {
  /** A `hub` leads to other dialogs, and gives way to them. So does a `result`. */
  look?: "small" | "wide" | "full" | "drawer" | "hub" | "league" | "result";
  /** It is about the game on the table, and closes when another takes its place. */
  isAboutGame?: boolean;
  /** It opens without the player having asked, so a tap that is on its way must not land on it. */
  isUnasked?: boolean;
  /** It stays open when the page goes to another address, and at a tap outside. */
  isLasting?: boolean;
  /** It shows what cannot be shown again, so only a button of its own closes it, and leaving the page asks first. */
  isHeld?: boolean;
}

export class Dialog {
  readonly element: HTMLDialogElement;
  /** The content under the title. */
  readonly body: HTMLElement;
  private readonly closed = signal();

  constructor(
    title: Child,
    content: Child,
    readonly options: DialogOptions,
  ) {
    const heading = h("h2", { id: uniqueId(), tabindex: -1 }, title);
    const cross = !options.isHeld && iconButton("close", text.common.close, this.close);
    this.body = h("div", { class: "dialog-body" }, content);
    const attributes = { class: options.look, "aria-labelledby": heading.id };
    this.element = h("dialog", attributes, h("div", { class: "dialog-head" }, heading, cross), this.body);
    if (options.isHeld) this.hold();
    else this.element.addEventListener("close", this.close);
    if (!options.isHeld && !options.isLasting) this.closeOnTapOutside();
  }

  get isOpen(): boolean {
    return this.element.open;
  }

  /** Left to itself, a dialog takes the focus and scrolls to it, even in a frame of a page that is being read. */
  show(): void {
    const { element } = this;
    element.inert = true;
    element.showModal();
    element.inert = false;
    element.querySelector("h2")?.focus({ preventScroll: true });
  }

  readonly close = (): void => {
    if (!this.element.isConnected) return;
    this.element.close();
    this.element.remove();
    this.closed.emit();
  };

  /** Runs once, however the dialog is closed. */
  onClose(listener: () => unknown): void {
    this.closed.subscribe(listener);
  }

  /** Draws now, and again whenever one of the sources changes, for as long as the dialog is open. */
  follow(sources: Source[], draw: () => unknown): void {
    for (const source of sources) this.onClose(source.subscribe(() => draw()));
    draw();
  }

  /** Gives a listener that closes the dialog, and then acts. */
  closeThen(action: () => unknown): () => void {
    return () => {
      this.close();
      action();
    };
  }

  /** A browser need not let a page refuse Escape, or a phone's Back, so the dialog is opened again after them. */
  private hold(): void {
    const { element } = this;
    const refuse = (event: Event) => event.preventDefault();
    element.addEventListener("cancel", refuse);
    element.addEventListener("close", () => element.isConnected && this.show());
    addEventListener("beforeunload", refuse);
    this.onClose(() => removeEventListener("beforeunload", refuse));
  }

  /** The press must begin outside too, so that selecting text closes nothing. Nor is anything that was typed lost. */
  private closeOnTapOutside(): void {
    const { element } = this;
    let wasPressedOutside = false;
    element.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
      const box = element.getBoundingClientRect();
      wasPressedOutside = target === element && (x < box.left || x > box.right || y < box.top || y > box.bottom);
    });
    element.addEventListener("click", ({ target }) => {
      const boxes = [...element.querySelectorAll<HTMLInputElement>("input[type=text], textarea")];
      const hasTyping = boxes.some((box) => box.value !== box.defaultValue);
      if (wasPressedOutside && target === element && !hasTyping) this.close();
    });
  }
}

export interface Question extends Pick<DialogOptions, "isAboutGame"> {
  title: string;
  warning: Child;
  yes: string;
  no?: string;
}

/** The modal dialogs that are open, each over the last. */
export class Dialogs {
  /** Fires when one has opened or closed. */
  readonly changed = signal();
  private shown: Dialog[] = [];

  constructor(private readonly guard: TapGuard) {}

  get isOpen(): boolean {
    return this.shown.some((dialog) => dialog.isOpen);
  }

  /** For whatever would take a dialog from under the player. One that gives way to another is not the last. */
  async whenClosed(): Promise<void> {
    while (this.isOpen) {
      await new Promise<void>((resolve) => {
        const unsubscribe = this.changed.subscribe(() => resolve(unsubscribe()));
      });
      await nextTask();
    }
  }

  open(title: Child, content: Child, options: DialogOptions = {}): Dialog {
    const dialog = new Dialog(title, content, options);
    this.shown.push(dialog);
    dialog.onClose(() => {
      this.shown = this.shown.filter((other) => other !== dialog);
      this.changed.emit();
    });
    document.body.append(dialog.element);
    dialog.show();
    if (options.isUnasked) this.guard.arrived(dialog.element);
    this.changed.emit();
    return dialog;
  }

  /** Asks before something that cannot be taken back, and resolves to the answer. */
  confirm({ title, warning, yes, no = text.common.cancel, isAboutGame }: Question): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (isYes: boolean) => () => {
        resolve(isYes);
        dialog.close();
      };
      const buttons = actions(button(no, answer(false)), button(yes, answer(true), "danger"));
      const dialog = this.open(title, [h("p", {}, warning), buttons], { look: "small", isAboutGame });
      dialog.onClose(() => resolve(false));
    });
  }

  /** For Back. A held dialog stays, and is announced again so that the next Back is caught too. */
  closeTop(): void {
    const top = this.shown.at(-1);
    if (top?.options.isHeld) this.changed.emit();
    else top?.close();
  }

  /** Closes all but those that are held or lasting. */
  closeAll(): void {
    for (const { options, close } of this.shown.toReversed()) if (!options.isHeld && !options.isLasting) close();
  }

  closeThoseAboutGame(): void {
    for (const dialog of this.shown.toReversed()) if (dialog.options.isAboutGame) dialog.close();
  }
}
