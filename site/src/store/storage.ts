// Versioned records in localStorage. When the browser refuses it, they last as long as the page.
import { signal, type Unsubscribe } from "../ui/signal";
import type { Check } from "./shape";

const prefix = "pyramid:";
const version = 1;
/** Written with the first record, so that its absence shows a wipe. */
const markerKey = `${prefix}used`;

export type Trouble = "refused" | "wiped" | "damaged";

export const storageTrouble = signal<Trouble>();

/** Fires with a record's name when this tab or another has changed it. */
export const recordChanged = signal<string>();

/** What could not be written, and so overrides what is stored. */
const unwritten = new Map<string, string | null>();
let marked = readText(markerKey) !== null;

export interface Stored<T> {
  /** Gives undefined for a record that is missing, or damaged; that is set aside and reported. */
  get(): Readonly<T> | undefined;
  /** Like `get`, but leaves a damaged record alone. */
  peek(): Readonly<T> | undefined;
  set(value: T): void;
  clear(): void;
  subscribe(listener: () => void): Unsubscribe;
}

export function stored<T>(name: string, isValid: Check): Stored<T> {
  const key = prefix + name;
  const peek = () => read(key, isValid) as T | undefined;
  const write = (text: string | null) => {
    mark();
    writeText(key, text);
    recordChanged.emit(name);
  };
  return {
    get: () => peek() ?? setAside(name),
    peek,
    set: (data) => write(JSON.stringify({ version, data })),
    clear: () => write(null),
    subscribe: (listener) => recordChanged.subscribe((changed) => changed === name && listener()),
  };
}

/** The names of the records that start with `start`, without it. */
export function storedNames(start: string): string[] {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unwritten.keys()]);
  return [...keys]
    .filter((key) => key.startsWith(prefix + start) && readText(key) !== null)
    .map((key) => key.slice(prefix.length + start.length));
}

/** Whether this browser has stored anything for the site, and still has it. */
export function hasStoredBefore(): boolean {
  return marked;
}

/** The last reading of each record. Callers share its value, and must not edit it. */
const readings = new Map<string, { text: string | null; value: unknown }>();

/** Checking a year of history takes longer than a tap may, so it is done only when the text has changed. */
function read(key: string, isValid: Check): unknown {
  const text = readText(key);
  if (readings.get(key)?.text !== text) readings.set(key, { text, value: decode(text, isValid) });
  return readings.get(key)?.value;
}

function decode(text: string | null, isValid: Check): unknown {
  const record = attempt(() => JSON.parse(text ?? "null"));
  return record?.version === version && isValid(record.data) ? record.data : undefined;
}

/** Keeps an unreadable record, which a later release may have written, out of the way. */
function setAside(name: string): undefined {
  const text = readText(prefix + name);
  if (text === null) return;
  writeText(`${prefix}damaged:${name}`, text);
  writeText(prefix + name, null);
  storageTrouble.emit("damaged");
}

function mark(): void {
  if (readText(markerKey) !== null) return;
  if (marked) storageTrouble.emit("wiped");
  marked = true;
  writeText(markerKey, "1");
}

function readText(key: string): string | null {
  return (unwritten.has(key) ? unwritten.get(key) : attempt(() => localStorage.getItem(key))) ?? null;
}

function writeText(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unwritten.delete(key);
  } catch {
    const first = unwritten.size === 0;
    unwritten.set(key, text);
    if (first) storageTrouble.emit("refused");
  }
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(prefix)) recordChanged.emit(key.slice(prefix.length));
});
