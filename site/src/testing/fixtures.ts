// The frozen copies of what earlier releases stored.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repository } from "./engine";

/** Ids and tokens belong to one server, so some fixtures hold names in capitals for them. */
export function fixture(name, values = {}) {
  const text = readFileSync(join(repository, "testdata/stored", name), "utf8");
  return JSON.parse(text.replace(/[A-Z]+_[A-Z]+/g, (word) => values[word] ?? word));
}

/** A copy of a browser's storage, as `openPage` takes it. */
export function frozenRecords(name: string): Record<string, unknown> {
  const records = Object.entries(fixture(name)).filter(([, { data }]) => data);
  return Object.fromEntries(records.map(([key, { data }]) => [key.replace("pyramid:", ""), data]));
}
