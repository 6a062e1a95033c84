import type { KeyValues } from "../../store/records";

/** The keys of a storage that start with a prefix, as a storage of their own. Any other key is listed as blank. */
export function storageUnder(prefix: string, storage: KeyValues): KeyValues {
  return {
    get length() {
      return storage.length;
    },
    key: (index) => keyUnder(prefix, storage.key(index)),
    getItem: (key) => storage.getItem(prefix + key),
    setItem: (key, text) => storage.setItem(prefix + key, text),
    removeItem: (key) => storage.removeItem(prefix + key),
  };
}

export function keyUnder(prefix: string, key: string | null): string {
  return key?.startsWith(prefix) ? key.slice(prefix.length) : "";
}
