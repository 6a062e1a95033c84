// The page's own words for what the API and the engine refuse, made from their codes and parameters.

import type { BadDeck, Illegal } from "../../engine/types";
import type { NameRefusal, Problem, WordedCode } from "../types";
import { cards } from "./cards";
import { format } from "./format";

const serverTrouble = "The server is having trouble. Try again in a moment.";

function badName(reason: string | undefined, limit: number): string {
  const reasons: Record<NameRefusal, string> = {
    empty: "Type a name first.",
    too_long: `A name can have at most ${format.plural(limit, { one: "# character", other: "# characters" })}.`,
    bad_character: "That name has a character that cannot be shown safely. Try it without.",
    offensive: "That name may offend other players. Please choose another.",
    reserved: "The game keeps that name for itself. Please choose another.",
  };
  return reasons[reason as NameRefusal] ?? "That name cannot be used. Please choose another.";
}

function illegalUpload(at: number, reason: string | undefined): string {
  return reason === "covered"
    ? `Move ${format.number(at)} takes a card that is still covered.`
    : `Move ${format.number(at)} breaks the rules.`;
}

function tooManyTries(waitMs: number): string {
  const minutes = Math.max(1, Math.ceil(waitMs / 60_000));
  return format.plural(minutes, {
    one: "There have been too many tries. Try again in a minute.",
    other: "There have been too many tries. Try again in # minutes.",
  });
}

const absences: Record<string, string> = {
  cancelled: "That event was cancelled by the league’s owner.",
  not_member: "You are no longer in that league.",
};

function problem({ code, reason, limit = 0, illegalAt = 0 }: Problem, waitMs: number): string {
  const sentences: Record<WordedCode, string> = {
    bad_date: "The server does not know that date.",
    bad_deck: "The server could not read the deck.",
    bad_log: "The server could not read the game’s moves.",
    bad_name: badName(reason, limit),
    unauthorized: "This device is signed out.",
    not_closed: "That stays hidden until it closes.",
    forbidden: "Only the league’s owner can do that.",
    not_found: absences[reason ?? ""] ?? "That is not there, or not any more.",
    not_open: "That one is still to come.",
    already_submitted: "You already have a result for that, and the first one stands.",
    league_full: `This league has ${format.number(limit)} members, which is the most.`,
    too_many_leagues: `You are in ${format.number(limit)} leagues, which is the most: leave one first.`,
    too_many_passkeys: `You have ${format.number(limit)} passkeys, which is the most: remove one first.`,
    too_large: "That is more than the server takes.",
    illegal_move: illegalUpload(illegalAt, reason),
    not_finished: "That game is not finished.",
    unwinnable: "That game cannot be won, so it cannot be a challenge.",
    too_hard: "That game is too tangled for its par to be proven. Try another deal.",
    rate_limited: tooManyTries(waitMs),
    unavailable: serverTrouble,
  };
  return sentences[code as WordedCode] ?? "The server did not accept that. Reload the page, and try again.";
}

function illegalMove({ reason, card = "", by = [], sum = 0 }: Illegal): string {
  switch (reason) {
    case "wrong_sum":
      return `The pair sums to ${sum}, not 13.`;
    case "not_a_king":
      return `${cards.name(card)} is not a king, so it needs a partner.`;
    case "covered":
      return `${cards.name(card)} is still covered by ${cards.names(by)}.`;
    case "not_in_play":
      return by.length
        ? `${cards.name(card)} is in the waste, under ${cards.names(by)}.`
        : `${cards.name(card)} is still in the stock.`;
    case "already_removed":
      return `${cards.name(card)} has already been removed.`;
    case "stock_empty":
      return "The stock is empty.";
    case "stock_not_empty":
      return "The stock still has cards to draw.";
    case "waste_empty":
      return "The stock and the waste are both empty.";
    case "no_pass_left":
      return "No pass through the stock is left.";
    case "nothing_to_undo":
      return "There is nothing to undo.";
    case "game_over":
      return "The game is over.";
    default:
      return "That is not a move.";
  }
}

function badDeck(refusal: BadDeck): string {
  switch (refusal.reason) {
    case "not_a_card":
      return `Card ${refusal.at} (line ${refusal.line}, column ${refusal.column}): "${refusal.text}" is not a card. Write a rank (A, 2 to 10, J, Q or K) and a suit (c, d, h or s), like Ah.`;
    case "wrong_cards": {
      const { count, missing, repeated } = refusal;
      const lacks = missing.length ? `; missing: ${missing.join(" ")}` : "";
      const doubles = repeated.length ? `; repeated: ${repeated.join(" ")}` : "";
      return `A deck needs 52 different cards, and this one has ${format.number(count)}${lacks}${doubles}.`;
    }
    case "too_long":
      return "That is too long to be a deck.";
    case "empty":
      return "There are no cards in that. A deck needs 52.";
  }
}

export const errors = {
  unreachable: "The server cannot be reached.",
  serverTrouble,
  problem,
  illegalMove,
  logIsFull: "This game has had all the moves that one can hold. Give up, or start a new game.",
  badDeck,
};
