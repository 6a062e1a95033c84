// What tests use in place of a browser.
import { type KeyValues, Records } from "../store/records";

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
