import type { NamedDeal } from "../types";
import { goals, ruleSets } from "./challenges";
import { grades } from "./daily";
import { facts, format, nCards, nMoves } from "./format";

export const dealName = ({ deal, rules, goal, grade }: NamedDeal) =>
  facts(
    deal ? `Spiel ${deal}` : "Dein Deck",
    ruleSets[rules].name,
    goal && goals.name(goal),
    !!grade && grades[grade - 1],
  );

export const freePlay = {
  dealName,
  noSuchRules: (typed: string, all: string[]) =>
    `Die Regeln „${typed}“ gibt es nicht. Zur Wahl stehen ${format.list(all)}.`,
  noSuchDeal: (typed: string, most: number) =>
    `Spiel „${typed}“ gibt es nicht. Die Nummern gehen von 1 bis ${format.number(most)}.`,
  noSuchGrade: (typed: string) => `Stufe „${typed}“ gibt es nicht. Die Stufen gehen von 1 bis 5.`,
  noSuchGoal: (typed: string) =>
    `„${typed}“ ist kein Ziel. Wähle clear, einen Kartenwert wie cards:7 oder 5 bis 1.290 Punkte, etwa score:900.`,
  noneWinnable: "Kein Spiel gefunden, in dem dieses Ziel erreichbar ist. Nimm ein leichteres.",
  otherIsKept: (other: NamedDeal) => `Dein offenes Spiel (${dealName(other)}) bleibt erhalten.`,
  resumeIt: "Fortsetzen",

  newGame: "Neues Spiel",
  playRandom: "Zufälliges Spiel starten",
  choose: "Regeln und Spiel wählen",
  rules: "Regeln",
  dealNumber: "Spielnummer",
  dealNumberDetail: (most: number) => `1 bis ${format.number(most)}, oder leer für ein zufälliges Spiel`,
  random: "Zufall",
  winnableOnly: "Nur lösbare Spiele",
  winnableOnlyDetail: "Gilt bei zufälliger Auswahl",
  paste: "Deck einfügen",
  deck: "Deck",
  deckDetail: "52 Karten: die Pyramide ab der Spitze, Reihe für Reihe, dann der Stapel",
  deckExample: "Ah 10d K♠ 7c …",
  openFile: "Textdatei öffnen …",
  fileTooLarge: (name: string) => `${name} ist zu groß für ein Deck.`,
  notBoth: "Gib eine Spielnummer oder ein Deck an, nicht beides.",
  willKeep: (other: NamedDeal) => `„${dealName(other)}“ bleibt im Menü unter „Freies Spiel“ erhalten.`,
  deal: "Geben",
  dealing: "Mischen …",

  playAgain: "Noch mal",
  gameOver: "Spiel vorbei",
  reviewPitch: "Die Analyse zeigt, ob das Spiel lösbar war und wo es gekippt ist.",
  shared: (site: string, game: NamedDeal & { assisted?: boolean }, moves: number, par: number | undefined) =>
    `${site}, ${dealName(game)}\n🔺 ${nMoves(moves)}${par ? `, Par ${par}` : ""}${game.assisted ? " (mit Hilfe)" : ""}`,

  unfinished: {
    title: "Offene Spiele",
    daily: (date: string) => `Tagesspiel vom ${format.longDate(date)}`,
    progress: (moves: number, left: number, savedAt?: number) =>
      facts(nMoves(moves), `${nCards(left)} übrig`, !!savedAt && format.moment(savedAt)),
    discard: "Löschen",
    discardThis: (name: string) => `${name} löschen`,
    discardTitle: "Dieses Spiel löschen?",
    discardText: (name: string) => `Deine Züge in „${name}“ sind dann für immer weg.`,
  },
};
