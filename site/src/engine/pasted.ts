// A log as it arrives from a chat or an email: with its deal's address, and whatever came along.
import type { Engine } from "./engine";
import type { ParsedLog } from "./types";

const address = /(?<!\S)\S*\?((?:deal|deck)=[^&\s]\S*)/;

/** Spaces in its place keep the line and the column of what follows. */
const blank = (text: string) => text.replace(/[^\r\n]/gu, " ");

/** `query` is that of the address, if there is one. */
export function readPasted(engine: Engine, typed: string): ParsedLog & { query?: string } {
  const match = address.exec(typed);
  if (!match) return engine.parseLog(typed);
  const [before, after] = [typed.slice(0, match.index), typed.slice(match.index + match[0].length)];
  const rest = blank(match[0]) + after;
  // The address is copied as a comment line. Its line break may have become a space, and chat may stand above it.
  const readings = [before.replace(/#([^\S\r\n]*)$/, " $1"), before, blank(before)].map((start) =>
    engine.parseLog(start + rest),
  );
  const found = readings.find((each) => "log" in each && each.log) ?? readings.findLast((each) => "refusal" in each);
  return { ...(found ?? { log: "" }), query: match[1] };
}
