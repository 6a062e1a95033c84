// Versioned records in the browser's storage. When the browser refuses it, they last as long as the page.
import { type Source, signal } from "../lib/signal";
import type { Check } from "./checks";

const prefix = "pyramid:";
const version = 1;
/** Written with the first record, so that its absence shows a wipe. */
const markerKey = `${prefix}used`;

/** The part of `localStorage` that is used. */
export type KeyValues = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export type Trouble = "refused" | "wiped" | "damaged";

/** One record. Its readers share one value, and must not edit it. */
export interface Stored<T> extends Source<void> {
  /** Gives undefined for a record that is missing, or damaged; a damaged one is set aside and reported. */
  get(): T | undefined;
  /** Like `get`, but leaves a damaged record alone. */
  peek(): T | undefined;
  set(value: T): void;
  clear(): void;
}

export class Records {
  readonly trouble = signal<Trouble>();
  /** All that there has been, for a listener who comes late. */
  readonly troubles = new Set<Trouble>();
  /** Whether this browser has stored anything for the site, and still had it when the page loaded. */
  readonly hasStoredBefore: boolean;
  /** Fires with a record's name when this tab or another has changed it. */
  readonly changed = signal<string>();
  /** What could not be written, and so overrides what is stored. */
  private readonly unwritten = new Map<string, string | null>();
  /** Checking a year of history takes longer than a tap may, so a record is decoded only when its text has changed. */
  private readonly decoded = new Map<string, { text: string | null; value: unknown }>();
  private isMarked: boolean;

  /** `storage` is a function because merely naming `localStorage` throws where it is refused. */
  constructor(private readonly storage: () => KeyValues) {
    this.hasStoredBefore = this.readText(markerKey) !== null;
    this.isMarked = this.hasStoredBefore;
    this.trouble.subscribe((trouble) => this.troubles.add(trouble));
  }

  get isWorking(): boolean {
    return this.unwritten.size === 0;
  }

  named<T>(name: string, check: Check<T>): Stored<T> {
    const peek = () => this.read(prefix + name, check) as T | undefined;
    return {
      get: () => peek() ?? this.setAside(name),
      peek,
      set: (data) => this.write(name, JSON.stringify({ version, data }), data),
      clear: () => this.write(name, null, undefined),
      subscribe: (listener) => this.changed.subscribe((changed) => changed === name && listener()),
    };
  }

  /** The names of the records that start with `start`, without it. */
  namesAfter(start: string): string[] {
    const stored = attempt(() => Array.from({ length: this.storage().length }, (_, i) => this.storage().key(i) ?? ""));
    return [...new Set([...(stored ?? []), ...this.unwritten.keys()])]
      .filter((key) => key.startsWith(prefix + start) && this.readText(key) !== null)
      .map((key) => key.slice(prefix.length + start.length));
  }

  /** Takes word that another tab has changed a key. */
  heardOf(key: string | null): void {
    if (key?.startsWith(prefix)) this.changed.emit(key.slice(prefix.length));
  }

  private read(key: string, check: (value: unknown) => boolean): unknown {
    const text = this.readText(key);
    if (this.decoded.get(key)?.text !== text) {
      const record = attempt(() => JSON.parse(text ?? "null"));
      this.decoded.set(key, {
        text,
        value: record?.version === version && check(record.data) ? record.data : undefined,
      });
    }
    return this.decoded.get(key)?.value;
  }

  private write(name: string, text: string | null, value: unknown): void {
    this.mark();
    this.writeText(prefix + name, text);
    this.decoded.set(prefix + name, { text, value });
    this.changed.emit(name);
  }

  /** Keeps an unreadable record, which a later release may have written, out of the way. */
  private setAside(name: string): undefined {
    const text = this.readText(prefix + name);
    if (text === null) return;
    this.writeText(`${prefix}damaged:${name}`, text);
    this.writeText(prefix + name, null);
    this.trouble.emit("damaged");
  }

  private mark(): void {
    if (this.readText(markerKey) !== null) return;
    if (this.isMarked) this.trouble.emit("wiped");
    this.isMarked = true;
    this.writeText(markerKey, "1");
  }

  private readText(key: string): string | null {
    return (this.unwritten.has(key) ? this.unwritten.get(key) : attempt(() => this.storage().getItem(key))) ?? null;
  }

  private writeText(key: string, text: string | null): void {
    try {
      if (text === null) this.storage().removeItem(key);
      else this.storage().setItem(key, text);
      this.unwritten.delete(key);
    } catch {
      const isFirst = this.isWorking;
      this.unwritten.set(key, text);
      if (isFirst) this.trouble.emit("refused");
    }
  }
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
