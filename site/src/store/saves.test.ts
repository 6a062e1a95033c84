import { beforeEach, expect, test } from "vitest";
import { recordsOn, saveOf } from "../testing/stand-ins";
import { Saves } from "./saves";

let saves: Saves;
beforeEach(() => {
  saves = new Saves(recordsOn());
});

const shelf = () => saves.shelved().map(({ save }) => `${save.deal}: ${save.log}`);

test("a game's next step takes its place, and shelves nothing", () => {
  saves.put("free", saveOf(1, "D"));
  saves.put("free", saveOf(1, "D D"));
  expect(shelf()).toEqual([]);
});

test("another deal, or another way through the same one, shelves the game", () => {
  saves.put("free", saveOf(1, "D D"));
  saves.put("free", saveOf(1, "D U"));
  saves.put("free", saveOf(2, ""));
  expect(shelf().sort()).toEqual(["1: D D", "1: D U"]);
});

test("a game that is untouched, won or given up is not shelved", () => {
  saves.put("free", saveOf(1, ""));
  saves.put("free", saveOf(2, "Kc", "won"));
  saves.put("free", saveOf(3, "D"));
  saves.put("free", saveOf(4, ""), saveOf(3, "D"));
  expect(shelf()).toEqual([]);
});

test("giving up a game spares the moves that another tab has added since", () => {
  saves.put("free", saveOf(1, "D D D"));
  saves.put("free", saveOf(1, ""), saveOf(1, "D"));
  expect(shelf()).toEqual(["1: D D D"]);
});

test("a link resumes the shelf's game, which then leaves the shelf", () => {
  saves.put("free", saveOf(1, "D"));
  saves.put("free", saveOf(2, "D D"));
  saves.put("free", saves.gameOf("free", saveOf(1, "")));
  expect([saves.get("free").log, shelf()]).toEqual(["D", ["2: D D"]]);
});

test("a game from elsewhere is kept once, at its furthest", () => {
  saves.put("free", saveOf(1, "D D"));
  for (const save of [saveOf(1, "D"), saveOf(2, "D"), saveOf(2, "D D D"), saveOf(2, "D D")]) saves.keep("free", save);
  expect(shelf()).toEqual(["2: D D D"]);
});

test("the mark of assistance outlives the game that had it, under its own rules only", () => {
  saves.put("free", { ...saveOf(1, "Kc", "won"), assisted: true });
  saves.put("free", saveOf(2, ""));
  expect(saves.withMark(saveOf(1, "")).assisted).toBe(true);
  expect(saves.withMark({ ...saveOf(1, ""), rules: "one-pass" }).assisted).toBeUndefined();
});

test("a game that was shelved without its last moves gets them, and one that was discarded stays so", () => {
  saves.keep("free", saveOf(1, "D"));
  for (const deal of [1, 2]) saves.updateShelved("free", saveOf(deal, "D D"));
  expect(shelf()).toEqual(["1: D D"]);
});
