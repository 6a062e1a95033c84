// What tests use in place of a browser.
import { dealtView, numberedDeck } from "../engine/deal";
import { type KeyValues, Records } from "../store/records";
import type { Save } from "../store/save";

export function memoryStorage(items = new Map<string, string>(), onChange = (_key: string) => {}): KeyValues {
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem(key, text) {
      items.set(key, text);
      onChange(key);
    },
    removeItem(key) {
      items.delete(key);
      onChange(key);
    },
  };
}

export function recordsOn(storage = memoryStorage()): Records {
  return new Records(() => storage);
}

/** A game of a numbered deal. No engine judges its log. */
export function saveOf(deal: number, log: string, status: "playing" | "won" = "playing"): Save {
  const deck = numberedDeck(deal);
  return { deal, deck, rules: "classic", log, elapsedMs: 0, view: { ...dealtView(deck), status } };
}
