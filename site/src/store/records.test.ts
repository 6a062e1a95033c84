import { expect, test } from "vitest";
import { memoryStorage, recordsOn } from "../testing/stand-ins";
import { isText, isWhole, listOf, optional, shape } from "./checks";

const isNote = shape({ words: isText, counts: optional(listOf(isWhole)) });

function watched(storage) {
  const [records, troubles] = [recordsOn(storage), []];
  records.trouble.subscribe((trouble) => troubles.push(trouble));
  return { note: records.named("note", isNote), troubles };
}

test.each([
  "{",
  '{"version":1,"data":{"words":1}}',
  '{"version":1,"data":{"words":"a","counts":[-1]}}',
  '{"version":1,"data":null}',
])("%s is set aside and reported, once", (text) => {
  const items = new Map([["pyramid:note", text]]);
  const { note, troubles } = watched(memoryStorage(items));
  expect([note.get(), note.get()]).toEqual([undefined, undefined]);
  expect([...items]).toEqual([["pyramid:damaged:note", text]]);
  expect(troubles).toEqual(["damaged"]);
});

test("a record of a later version is left alone, and the player is told to update", () => {
  const stored = [["pyramid:note", '{"version":2,"data":"a"}']];
  const items = new Map(stored);
  const { note, troubles } = watched(memoryStorage(items));
  expect(note.get()).toBeUndefined();
  note.set({ words: "b" });
  note.clear();
  expect([[...items], new Set(troubles)]).toEqual([stored, new Set(["outdated"])]);
});

test("a field from a later release is kept", () => {
  const items = new Map([["pyramid:note", '{"version":1,"data":{"words":"a","more":true}}']]);
  expect(watched(memoryStorage(items)).note.get()).toEqual({ words: "a", more: true });
});

test("where storage is refused, a record lasts as long as the page", () => {
  const refuse = () => {
    throw new Error("full");
  };
  const { note, troubles } = watched({ ...memoryStorage(), setItem: refuse });
  note.set({ words: "a" });
  expect([note.get(), troubles]).toEqual([{ words: "a" }, ["refused"]]);
});

test("a wipe is noticed at the next write", () => {
  const items = new Map();
  const { note, troubles } = watched(memoryStorage(items));
  note.set({ words: "a" });
  items.clear();
  note.set({ words: "b" });
  expect(troubles).toEqual(["wiped"]);
});
