// The source of /engine.js, whose types are site/static/engine.d.ts. It only checks the shape of a
// request: the cards, the rules and the answers are the WebAssembly's. See site/wasm/commands.go.
import { goIn, packedEngine } from "go-scoped";
import type { Engine, Refusal } from "../../static/engine";
import { once } from "../lib/once";
import { maxDeal } from "./deal";

type Fields = Record<string, unknown>;
type Commands = Record<`${keyof Engine}Command`, (request: Fields) => Fields>;

/** As for the API's bodies. */
const maxTextLength = 256 << 10;

function refuse(code: Refusal["code"], message: string): never {
  throw Object.assign(new Error(message), { code });
}

const isObject = (value: unknown): value is Fields => typeof value === "object" && !!value && !Array.isArray(value);

/** A misspelt field would quietly get its default. Those that our replies print for a game may come back in. */
function fieldsOf(request: unknown, known: string[]): Fields {
  if (!isObject(request)) refuse("bad_request", "expected one object, like { deal: 1 }");
  const given = Object.entries(request).filter(([, value]) => value !== undefined && value !== null);
  for (const [name] of given)
    if (!known.includes(name) && !PRINTED_FIELDS.includes(name))
      refuse("bad_request", `unknown field ${JSON.stringify(name)}: the known ones are ${known.join(", ")}`);
  return Object.fromEntries(given.filter(([name]) => known.includes(name)));
}

function textOf(value: unknown, name: string, code: Refusal["code"]): string {
  const parts = [value].flat();
  if (parts.some((part) => typeof part !== "string")) refuse(code, `"${name}" must be a string or an array of strings`);
  // A line each, so that an error's line number is the entry's.
  const text = parts.join(",\n");
  return text.length > maxTextLength ? refuse("too_large", `"${name}" may take at most 256 KiB`) : text;
}

function checkType(fields: Fields, type: "string" | "boolean", ...names: string[]): void {
  for (const name of names)
    if (name in fields && typeof fields[name] !== type) refuse("bad_request", `"${name}" must be a ${type}`);
}

function wrap(commands: Commands): Engine {
  function run(name: keyof Engine, fields: Fields): Fields {
    checkType(fields, "string", "rules", "goal");
    const answer = commands[`${name}Command`](fields);
    if ("error" in answer) refuse(answer.code as Refusal["code"], answer.error as string);
    if (answer.incomplete || (answer.blind as Fields | undefined)?.incomplete)
      refuse("too_hard", "the search passed its limit of positions");
    return answer;
  }

  function numbered(deal: unknown): string[] {
    if (!Number.isSafeInteger(deal)) refuse("bad_request", `"deal" must be a whole number from 1 to ${maxDeal}`);
    return run("deal", { deal }) as unknown as string[];
  }

  /** What `deal` gives has both a number and its deck. */
  function deckOf({ deal, deck }: Fields): string {
    if (deal === undefined && deck !== undefined) return textOf(deck, "deck", "bad_deck");
    const dealt = deal === undefined ? undefined : numbered(deal).join(" ");
    if (!dealt || (deck !== undefined && [deck].flat().join(" ") !== dealt))
      refuse("bad_request", 'give exactly one of "deal" and "deck"');
    return dealt;
  }

  function gameOf(request: unknown, ...others: string[]): Fields {
    const fields = fieldsOf(request, ["deal", "deck", "rules", "goal", "log", ...others]);
    if (!("log" in fields)) refuse("bad_request", '"log" is missing; for a game with no moves send ""');
    // A verdict's own position may come back in, and asks for the next.
    if (!isObject(fields.position)) checkType(fields, "boolean", "position");
    return { ...fields, deck: deckOf(fields), log: textOf(fields.log, "log", "bad_log") };
  }

  function solve(request: unknown): Fields {
    const fields = fieldsOf(request, ["deal", "deck", "position", "rules", "goal", "winnableOnly", "blind", "log"]);
    checkType(fields, "boolean", "winnableOnly");
    // An answer's own `blind`, and its `log`, may come back in.
    if (!isObject(fields.blind)) checkType(fields, "boolean", "blind");
    if (fields.log && !("winnable" in (request as Fields)))
      refuse("bad_request", 'solve takes no "log": give it the position that verify finds');
    const { deal, position } = fields;
    if (position === undefined)
      return { ...(deal === undefined ? {} : { deal }), ...run("solve", { ...fields, deck: deckOf(fields) }) };
    if ("deal" in fields || "deck" in fields)
      refuse("bad_request", 'give exactly one of "deal", "deck" and "position"');
    const text = isObject(position) ? JSON.stringify(position) : position;
    return run("solve", { ...fields, position: textOf(text, "position", "bad_position") });
  }

  const calls: Record<keyof Engine, (request: unknown) => Fields> = {
    deal(request) {
      const { deal } = fieldsOf(request, ["deal"]);
      return { deal, deck: numbered(deal) };
    },
    verify: (request) => run("verify", gameOf(request, "position")),
    review: (request) => run("review", gameOf(request)),
    solve,
  };
  return calls as unknown as Engine;
}

export const load: () => Promise<Engine> = once(async () => {
  const unpacked = new Blob([packedEngine]).stream().pipeThrough(new DecompressionStream("gzip"));
  // Go gets a global object of its own, so that it leaves nothing in its host's.
  const scope: Fields = { Object, Array, String, Uint8Array, JSON, crypto, performance, TextEncoder, TextDecoder };
  const go = goIn(scope);
  const { instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer(), go.importObject);
  void go.run(instance);
  return wrap(scope.pyramid as Commands);
});
