import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { command, repository, type Server } from "./server";

export * from "../../src/testing/decks";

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
