// Versioned records in the browser's storage. When the browser refuses it, they last as long as the page.
import { type Source, signal } from "../lib/signal";
import type { Check } from "./checks";

const prefix = "pyramid:";
/** Written with the first record, so that its absence shows a wipe. */
const markerKey = `${prefix}used`;

/** The part of `localStorage` that is used. */
export type KeyValues = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export type Trouble = "refused" | "wiped" | "damaged" | "outdated";

/** One record. Its readers share one value, and must not edit it. One that a later release wrote is left alone. */
export interface Stored<T> extends Source<void> {
  /** Gives undefined for a record that is missing, or damaged; a damaged one is set aside and reported. */
  get(): T | undefined;
  /** Like `get`, but leaves a damaged record alone. */
  peek(): T | undefined;
  set(value: T): void;
  clear(): void;
}

interface Decoded {
  text: string | null;
  version: number;
  /** Undefined if it fails the check. */
  data: unknown;
  check(value: unknown): boolean;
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
  private readonly decoded = new Map<string, Decoded>();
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

  /** A record's `version` goes up when its shape changes, along with a step in migrations.ts. */
  named<T>(name: string, check: Check<T>, version = 1): Stored<T> {
    const peek = () => {
      const record = this.read(name, check);
      return record.version === version ? (record.data as T | undefined) : undefined;
    };
    const isLater = () => this.read(name, check).version > version;
    const write = (text: string | null, data?: T) =>
      isLater() ? this.trouble.emit("outdated") : this.write(name, { text, version, data, check });
    return {
      get: () => peek() ?? (isLater() ? void this.trouble.emit("outdated") : this.setAside(name)),
      peek,
      set: (data) => write(JSON.stringify({ version, data }), data),
      clear: () => write(null),
      subscribe: (listener) => this.changed.subscribe((changed) => changed === name && listener()),
    };
  }

  /** 0 for a record that is missing, or too damaged to say. */
  versionOf(name: string): number {
    return parse(this.readText(prefix + name)).version;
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

  private read(name: string, check: Decoded["check"]): Decoded {
    const [text, known] = [this.readText(prefix + name), this.decoded.get(name)];
    if (known?.text === text && known.check === check) return known;
    const { version, data } = parse(text);
    const record = { text, version, data: check(data) ? data : undefined, check };
    this.decoded.set(name, record);
    return record;
  }

  private write(name: string, record: Decoded): void {
    this.mark();
    this.writeText(prefix + name, record.text);
    this.decoded.set(name, record);
    this.changed.emit(name);
  }

  /** Keeps an unreadable record out of the way. */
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

function parse(text: string | null): { version: number; data: unknown } {
  const record = attempt(() => JSON.parse(text ?? "null"));
  return { version: Number(record?.version) || 0, data: record?.data };
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
