import type { BadDeck, Illegal } from "../../engine/types";
import type { NameRefusal, Problem, WordedCode } from "../types";
import { cards } from "./cards";
import { format } from "./format";

const serverTrouble = "Der Server hat Probleme. Versuch es gleich noch mal.";

function wordsFor(sentences: Record<string, string>, code = ""): string | undefined {
  return sentences[code];
}

function badName(reason: string | undefined, limit: number): string {
  const reasons: Record<NameRefusal, string> = {
    empty: "Gib erst einen Namen ein.",
    too_long: `Ein Name darf höchstens ${format.number(limit)} Zeichen haben.`,
    bad_character: "Ein Zeichen im Namen lässt sich nicht sicher anzeigen. Lass es weg.",
    offensive: "Der Name könnte andere verletzen. Bitte wähle einen anderen.",
    reserved: "Der Name ist für das Spiel reserviert. Bitte wähle einen anderen.",
  };
  return wordsFor(reasons, reason) ?? "Der Name geht leider nicht. Bitte wähle einen anderen.";
}

function illegalUpload(at: number, reason: string | undefined): string {
  return reason === "covered"
    ? `Zug ${format.number(at)} nimmt eine Karte, die noch verdeckt ist.`
    : `Zug ${format.number(at)} verstößt gegen die Regeln.`;
}

function tooManyTries(waitMs: number): string {
  const minutes = Math.max(1, Math.ceil(waitMs / 60_000));
  return format.plural(minutes, {
    one: "Zu viele Versuche. Probier es in einer Minute wieder.",
    other: "Zu viele Versuche. Probier es in # Minuten wieder.",
  });
}

const absences: Record<string, string> = {
  cancelled: "Die Ligaleitung hat dieses Event abgesagt.",
  not_member: "Du bist nicht mehr in dieser Liga.",
};

function problem({ code, reason, limit = 0, illegalAt = 0 }: Problem, waitMs: number): string {
  const sentences: Record<WordedCode, string> = {
    bad_date: "Der Server kennt dieses Datum nicht.",
    bad_deck: "Der Server konnte das Deck nicht lesen.",
    bad_log: "Der Server konnte die Züge nicht lesen.",
    bad_name: badName(reason, limit),
    unauthorized: "Dieses Gerät ist abgemeldet.",
    not_closed: "Das bleibt bis zum Ablauf geheim.",
    forbidden: "Das darf nur die Ligaleitung.",
    not_found: absences[reason ?? ""] ?? "Das gibt es nicht oder nicht mehr.",
    not_open: "Das kommt erst noch.",
    already_submitted: "Dafür hast du schon ein Ergebnis. Das erste gilt.",
    league_full: `Diese Liga ist voll: Mehr als ${format.number(limit)} Mitglieder gehen nicht.`,
    too_many_leagues: `Du bist in ${format.number(limit)} Ligen, mehr geht nicht. Verlass erst eine.`,
    too_many_passkeys: `Du hast ${format.number(limit)} Passkeys, mehr geht nicht. Entferne erst einen.`,
    too_large: "Das ist zu groß für den Server.",
    illegal_move: illegalUpload(illegalAt, reason),
    not_finished: "Das Spiel ist noch nicht zu Ende.",
    unwinnable: "Das Spiel ist unlösbar und taugt daher nicht als Challenge.",
    too_hard: "Das Spiel ist zu verzwickt, um sein Par zu bestimmen. Nimm ein anderes.",
    rate_limited: tooManyTries(waitMs),
    unavailable: serverTrouble,
  };
  return wordsFor(sentences, code) ?? "Der Server hat das abgelehnt. Lade die Seite neu und versuch es noch mal.";
}

function illegalMove({ reason, card = "", by = [], sum = 0 }: Illegal): string {
  switch (reason) {
    case "wrong_sum":
      return `Das Paar ergibt ${sum}, nicht 13.`;
    case "not_a_king":
      return `${cards.name(card)} ist kein König und braucht einen Partner.`;
    case "covered":
      return `${cards.name(card)} liegt noch unter ${cards.names(by)}.`;
    case "not_in_play":
      return by.length
        ? `${cards.name(card)} liegt in der Ablage unter ${cards.names(by)}.`
        : `${cards.name(card)} ist noch im Stapel.`;
    case "already_removed":
      return `${cards.name(card)} ist schon weg.`;
    case "stock_empty":
      return "Der Stapel ist leer.";
    case "stock_not_empty":
      return "Im Stapel sind noch Karten.";
    case "waste_empty":
      return "Stapel und Ablage sind leer.";
    case "no_pass_left":
      return "Du hast keine Runde mehr übrig.";
    case "nothing_to_undo":
      return "Es gibt nichts zurückzunehmen.";
    case "game_over":
      return "Das Spiel ist vorbei.";
    default:
      return "Das ist kein Zug.";
  }
}

function badDeck(refusal: BadDeck): string {
  switch (refusal.reason) {
    case "not_a_card":
      return `Karte ${refusal.at} (Zeile ${refusal.line}, Spalte ${refusal.column}): „${refusal.text}“ ist keine Karte. Schreib Wert (A, 2 bis 10, J, Q oder K) und Farbe (c = Kreuz, d = Karo, h = Herz, s = Pik), etwa Ah.`;
    case "wrong_cards": {
      const { count, missing, repeated } = refusal;
      const lacks = missing.length ? `; es fehlt: ${missing.join(" ")}` : "";
      const doubles = repeated.length ? `; mehrfach: ${repeated.join(" ")}` : "";
      return `Ein Deck braucht 52 verschiedene Karten, dieses hat ${format.number(count)}${lacks}${doubles}.`;
    }
    case "too_long":
      return "Das ist zu lang für ein Deck.";
    case "empty":
      return "Darin stehen keine Karten. Ein Deck braucht 52.";
  }
}

export const errors = {
  unreachable: "Der Server ist nicht erreichbar.",
  serverTrouble,
  problem,
  illegalMove,
  logIsFull: "Mehr Züge passen nicht in ein Spiel. Gib auf oder starte ein neues.",
  badDeck,
};
