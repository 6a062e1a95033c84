// The words of /api.html that are not in the OpenAPI file. Only that page loads them. Backticks mark code.
import { rich } from "../formats";
import { format } from "./format";

const { number } = format;

function range(least: number | undefined, most: number | undefined, unit: string): string | false {
  if (most === undefined) return least !== undefined && `At least ${number(least)}${unit}.`;
  if (least === undefined) return `At most ${number(most)}${unit}.`;
  return least === most ? `Exactly ${number(most)}${unit}.` : `From ${number(least)} to ${number(most)}${unit}.`;
}

export const reference = {
  overview: "Overview",
  base: <T>(url: T) => rich`Every path starts at ${url}.`,
  tokens: "Tokens",
  tokenGuide:
    "`POST /players` makes a player and gives their token; `POST /tokens` gives another for one more device. Send it as `Authorization: Bearer TOKEN`. The examples expect it in `$TOKEN`, and an id in `$ID`.",
  errors: "Errors",
  errorGuide: <T>(problem: T, code: T, detail: T) =>
    rich`Every error is a ${problem}. Act on its ${code}, and show its ${detail} to people.`,
  types: "Types",
  notLoaded: (why: string) => `The reference could not be loaded. ${why}`,

  needsToken: "Needs a token",
  parameters: "Parameters",
  parameterIn: (place: string) => `in the ${place}`,
  body: "Body",
  replies: "Replies",
  headers: <T>(names: T) => rich`Headers: ${names}`,
  otherStatus: <T>(link: (words: string) => T) => rich`Any other status is ${link("an error")} with a stable code.`,
  sentAs: <T>(type: T, mediaType: T) => rich`${type} as ${mediaType}`,
  or: " or ",
  arrayOf: <T>(type: T) => rich`array of ${type}`,
  needed: { required: "required", always: "always" },
  oneOf: <T>(values: T) => rich`One of ${values}.`,
  valueRange: (least?: number, most?: number) => range(least, most, ""),
  lengthRange: (least?: number, most?: number) => range(least, most, " items"),
  byDefault: (value: unknown) => `The default is ${value}.`,

  example: "Example",
  run: "Run",
  copy: "Copy",
  copied: "Copied",
  selectToCopy: "Select it to copy",

  codes: {
    bad_request: "The body or a parameter is wrong, such as a deal out of range, unknown rules or a bad cursor.",
    bad_date: "A date is not `YYYY-MM-DD`.",
    bad_deck: "The deck cannot be read, or has missing or repeated cards, which the detail names.",
    bad_log: "The log cannot be read. The detail names the text and its place.",
    bad_name: "The name is empty, too long or not allowed.",
    unauthorized: "The token, code, key or passkey is missing, unknown, used or expired.",
    not_closed: "This stays hidden until the date closes.",
    forbidden: "Only the league’s owner may do this.",
    not_found: "There is no such thing, or it is not yours to see.",
    not_open: "The date is still to come.",
    method_not_allowed: "The path does not take this method.",
    already_submitted: "Another log stands for that date. Carries that `result`.",
    league_full: "The league has no seat left.",
    too_many_leagues: "The player must leave a league first.",
    too_many_passkeys: "The player must remove a passkey first.",
    stale_checkpoint: "The slot has changed. Carries the `checkpoint` that stands there.",
    too_large: "The body, the log or the batch is over its limit.",
    illegal_move: "The log breaks a rule at move `illegalAt`. Nothing is stored.",
    not_finished: "The game is not won, and `resign` was not sent. Nothing is stored.",
    unwinnable: "The game cannot be won, so it cannot be a challenge.",
    too_hard: "The solver’s budget ran out before par was proven.",
    precondition_required: "The slot is full, so a save needs `If-Match`. Carries the `checkpoint` that stands there.",
    rate_limited: "Too many requests. Wait for `Retry-After` seconds.",
    unavailable: "A passing fault. Wait for `Retry-After` seconds, and send the same again.",
  },
};
