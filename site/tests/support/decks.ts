import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { command, repository, type Server } from "./server";

/** Each row clears by itself. The stock is the hearts and then the spades, from ace to queen. */
export const quickDeck = deckWith(
  "Ks Ac Qc 2c Jc Kh 3c Tc 4c 9c 5c 8c 6c 7c Kd Ad Qd 2d Jd 3d Td 4d 9d 5d 8d 6d 7d Kc",
);

/** Its par, of 16 moves. */
export const quickWin = "4d+9d 5d+8d 6d+7d Kc Ad+Qd 2d+Jd 3d+Td 5c+8c 6c+7c Kd 3c+Tc 4c+9c 2c+Jc Kh Ac+Qc Ks";

/** Fills a deck's gaps, written "?", and its end with the other cards in order. */
export function deckWith(start: string): string {
  const given = start.split(" ");
  const all = [..."cdhs"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));
  const rest = all.filter((card) => !given.includes(card));
  return [...given.map((card) => (card === "?" ? rest.shift() : card)), ...rest].join(" ");
}

export function addressOf(deck: string, rules = "classic"): string {
  return `/?deck=${deck.replaceAll(" ", "")}${rules === "classic" ? "" : `&rules=${rules}`}`;
}

export const quickAddress = addressOf(quickDeck);

export function repeat(log: string, times: number): string {
  return Array(times).fill(log).join(" ");
}

/** A log cut in two, after `moves` moves. A negative number counts from the end. */
export function split(log: string, moves: number): [string, string] {
  const all = log.split(" ");
  return [all.slice(0, moves).join(" "), all.slice(moves).join(" ")];
}

export function pyramid(args: string[], input?: string): string {
  return execFileSync(command, args, { input, encoding: "utf8" });
}

/** Any challenge of the server's, with a shortest win. */
export async function solvedChallenge(server: Server, id: string, token?: string) {
  const { body } = await server.api("GET", `/challenges/${id}`, undefined, token);
  const deck: string = body.deck.join(" ");
  const flags = ["--rules", body.rules, "--goal", body.goal];
  const win: string = JSON.parse(pyramid(["solve", "--json", "--deck", "-", ...flags], deck)).log;
  return { ...body, deck, win };
}

export function solvedDaily(server: Server, date = "2026-12-25") {
  return solvedChallenge(server, `daily-${date}`);
}

export function vectors<Line>(name: string): Line[] {
  const text = readFileSync(join(repository, "testdata", "vectors", `${name}.jsonl`), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A file of Mitchell Chung's pyramid-solver test data, kept beside the repository. Without it the test is skipped. */
export function publicDeck(name: string): string {
  const path = join(repository, "..", "shared", "public-decks", name);
  test.skip(!existsSync(path), `the public decks are absent: no ${path}`);
  return readFileSync(path, "utf8");
}

/** The 6 of clubs lies on three 7s, so it needs the fourth, which is drawn first. The 6 of diamonds would waste it. */
export const trapAddress = addressOf(deckWith("? ? ? ? ? ? 7d ? ? ? 7h ? ? ? ? 7s ? ? ? ? ? 6c Kc Kd Kh Ks ? 6d 7c"));
export const losingLine = "Kc D 6d+7c";
