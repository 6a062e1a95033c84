import { rich } from "../formats";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { againstPar, facts, format, nDays, nMoves } from "./format";

const { longDate, percent } = format;

export const grades = ["Locker", "Leicht", "Mittel", "Schwer", "Fies"];

export const daily = {
  heading: (n: number, date: string, grade: number) => facts(`#${n}`, format.shortDate(date), grades[grade - 1]),
  caption: (n: number, date: string) => facts(`Tagesspiel #${n}`, longDate(date)),
  nextIn: <T>(time: T) => rich`Neues Tagesspiel in ${time}`,

  notADate: (typed: string, example: string) => `„${typed}“ ist kein Datum. Schreib es so: ${example}.`,
  notOpenTitle: "Noch zu früh",
  notOpen: (date: string) => `Das Tagesspiel vom ${longDate(date)} kommt erst noch.`,
  beforeFirstTitle: "Kein Spiel an dem Tag",
  beforeFirst: (date: string) => `Am ${longDate(date)} gab es noch kein Tagesspiel.`,
  notAtHandTitle: "Kein Tagesspiel da",
  notAtHand: (date: string) =>
    `Das Tagesspiel vom ${longDate(date)} ist noch nicht auf diesem Gerät. Das freie Spiel geht aber auch offline.`,

  clockAhead: (date: string) =>
    `Die Uhr dieses Geräts geht wohl falsch: Der ${longDate(date)} kommt erst noch. Hier ist das aktuelle Tagesspiel.`,
  clockBehind: (date: string) =>
    `Die Uhr dieses Geräts geht wohl falsch: Am ${longDate(date)} gab es noch kein Tagesspiel. Hier ist das aktuelle.`,
  newDaily: "Ein neues Tagesspiel ist da.",
  playIt: "Spielen",
  tomorrows: (date: string) =>
    `Das ist das Tagesspiel von morgen (${format.shortDate(date)}). Anderswo läuft es schon.`,

  preceded: (date: string) => `Du hattest für den ${longDate(date)} schon ein Ergebnis. Das erste gilt.`,
  refused: (date: string, why: string) => `Dein Ergebnis für den ${longDate(date)} wurde abgelehnt. ${why}`,
};

export const shared = {
  title: (site: string, n: number, grade: number) => facts(`${site} #${n}`, grades[grade - 1]),
  won: (moves: number, par: number, isAssisted: boolean) =>
    `${nMoves(moves)}, ${againstPar(moves, par)}${isAssisted ? " (mit Hilfe)" : ""}`,
  notWon: (score: Score) => `${score.wasStuck ? "Sackgasse" : "Aufgegeben"}, ${shortfall(score)}`,
  dares: { beat: "Schaffst du es besser?", match: "Schaffst du das auch?", outdo: "Kannst du es gewinnen?" },
  skill: (skill: number) => `🧠 Können ${skill}`,
  beat: (share: number) => `🏆 Besser als ${percent(share)} der anderen`,
  streak: (days: number) => `🔥 Serie: ${nDays(days)}`,
  solvedLater: "Nachträglich gewonnen",
};
