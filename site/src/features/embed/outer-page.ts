import { signal } from "../../lib/signal";
import { type Details, elementMark, type Hello, type News, type Wishes } from "./messages";

/** The page around the frame. One that frames /embed without the element wishes for nothing, and hears nothing. */
export class OuterPage {
  readonly changed = signal();

  /** `origin` is the browser's word, and never the page's own. */
  constructor(
    public wishes: Wishes = {},
    readonly origin = "",
    private readonly port?: MessagePort,
  ) {
    if (!port) return;
    port.onmessage = ({ data }: MessageEvent<Wishes>) => {
      this.wishes = data;
      this.changed.emit();
    };
  }

  /** Has the element dispatch an event. */
  tell<Type extends keyof Details>(type: Type, detail: Details[Type]): void {
    this.port?.postMessage({ type, detail } satisfies News<Type>);
  }
}

/** Call it before the frame has finished loading, which is when the element says hello. */
export async function meetOuterPage(): Promise<OuterPage> {
  if (location.hash !== elementMark || parent === window) return new OuterPage();
  return new Promise((resolve) => {
    const listen = ({ source, origin, data, ports: [port] }: MessageEvent<Partial<Hello> | undefined>) => {
      if (source !== parent || !port || !data?.pyramid) return;
      removeEventListener("message", listen);
      resolve(new OuterPage(data.pyramid, origin, port));
    };
    addEventListener("message", listen);
  });
}

/**
 * The game moves the focus when a card or a dialog goes, also at midnight or after a move in another frame. In a frame
 * that would take it from the outer page, and scroll that. One guard here holds for every screen.
 */
export function leaveFocusToOuterPage(): void {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };
}
