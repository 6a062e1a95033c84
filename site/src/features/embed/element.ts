// <pyramid-daily>. It runs in other people's pages, so it is small, and touches nothing outside itself.
import { elementMark, type Hello, type News, type Wishes } from "./messages";

const tag = "pyramid-daily";
const gameAttributes = ["date", "deal", "challenge"];

/** The page's own rules for the element win over these. */
const styles = `:host{display:block;position:relative;width:100%;aspect-ratio:4/7;min-height:320px;max-height:min(700px,100svh);
overflow:hidden;border-radius:12px;background:#0b3a2a}:host([hidden]){display:none}
iframe{position:absolute;width:100%;height:100%;inset:0;border:0}`;

/** `scriptUrl` is where this script came from, which is beside the game. */
export function defineElement(scriptUrl: string): void {
  const embedUrl = new URL("embed", scriptUrl);

  class PyramidDaily extends HTMLElement {
    static observedAttributes = [...gameAttributes, "user-token", "lang", "theme", "scheme"];
    readonly #root = this.attachShadow({ mode: "open" });
    readonly #watcher = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && this.#load(),
      { rootMargin: "300px" },
    );
    #port?: MessagePort;
    /** The game, language and user that the frame was made for. There is no frame until it is set. */
    #purpose?: string;

    constructor() {
      super();
      // A <style> would break the policy of a page that forbids inline ones.
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(styles);
      this.#root.adoptedStyleSheets = [sheet];
    }

    connectedCallback(): void {
      this.#watcher.observe(this);
    }

    disconnectedCallback(): void {
      this.#watcher.disconnect();
      this.#unload();
    }

    attributeChangedCallback(): void {
      if (this.#purpose === this.#wantedPurpose()) this.#port?.postMessage(this.#wishes());
      else if (this.#purpose) {
        // At once, so that nothing of the last user shows, or is heard as the next one's.
        this.#unload();
        this.#watcher.observe(this);
      }
    }

    #load(): void {
      this.#watcher.disconnect();
      this.#purpose = this.#wantedPurpose();
      const frame = document.createElement("iframe");
      frame.title = this.ariaLabel ?? "Pyramid Solitaire";
      // A browser that cannot share would warn of the name, in the page's console.
      frame.allow = "share" in navigator ? "clipboard-write; web-share" : "clipboard-write";
      frame.src = this.#address();
      frame.onload = () => this.#greet(frame);
      this.#root.replaceChildren(frame);
    }

    #unload(): void {
      this.#port?.close();
      this.#port = this.#purpose = undefined;
      this.#root.replaceChildren();
    }

    #greet(frame: HTMLIFrameElement): void {
      const { port1, port2 } = new MessageChannel();
      this.#port?.close();
      this.#port = port1;
      port1.onmessage = ({ data: { type, detail } }: MessageEvent<News>) =>
        this.#port === port1 && this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
      frame.contentWindow?.postMessage({ pyramid: this.#wishes() } satisfies Hello, embedUrl.origin, [port2]);
    }

    #address(): string {
      const query = new URLSearchParams();
      for (const name of gameAttributes) {
        const value = this.#value(name);
        if (value) query.set(name, value);
      }
      return `${embedUrl}${`${query}` && `?${query}`}${elementMark}`;
    }

    #wishes(): Wishes {
      const lang = this.closest<HTMLElement>("[lang]")?.lang || document.documentElement.lang;
      return { token: this.#value("user-token"), lang, theme: this.#value("theme"), scheme: this.#value("scheme") };
    }

    #wantedPurpose(): string {
      const { token, lang } = this.#wishes();
      return JSON.stringify([this.#address(), lang, token && userOf(token)]);
    }

    #value(attribute: string): string | undefined {
      return this.getAttribute(attribute)?.trim() || undefined;
    }
  }

  // A page may hold the two lines twice.
  if (!customElements.get(tag)) customElements.define(tag, PyramidDaily);
}

/** Whom a token claims to be for. It only tells a renewal from another user: the server checks the claim. */
function userOf(token: string): unknown {
  try {
    const { iss, sub } = JSON.parse(atob((token.split(".")[1] ?? "").replaceAll("-", "+").replaceAll("_", "/")));
    return [iss, sub];
  } catch {
    return token;
  }
}
