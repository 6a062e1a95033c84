import { cardValue } from "../../engine/cards";
import { goalSize, isPartHunt, rankHunted } from "../../engine/goal";
import type { Rules } from "../../engine/rules";
import { rich } from "../formats";
import type { Named, Score, Terms } from "../types";
import { cards } from "./cards";
import { facts, format, nCards, nMoves, nMovesDative } from "./format";

const { moment, number, plural } = format;

export const ruleSets: Record<Rules, { name: string; summary: string }> = {
  classic: { name: "Klassik", summary: "Geh den Stapel durch, so oft du willst." },
  "parent-pair": { name: "Deckpaar", summary: "Eine Karte passt auch zu einer, die nur sie noch verdeckt." },
  "one-pass": { name: "1 Runde", summary: "Nur einmal durch den Stapel." },
  "three-pass": { name: "3 Runden", summary: "Auch die oberste Stapelkarte ist frei." },
};

const nPoints = (n: number) => plural(n, { one: "# Punkt", other: "# Punkte" });
const hunted = (goal: string) => cardValue(rankHunted(goal) ?? "?");
const someOf = (goal: string) => `${goalSize(goal)} der vier ${cards.many(hunted(goal))}`;

/** It cannot follow a preposition, so sentences set it apart. */
export function shortfall({ cardsLeft, goal, lacking = 0 }: Score): string {
  if (!goal) return `${nCards(cardsLeft)} übrig`;
  const value = hunted(goal);
  const what = value ? `${lacking} ${lacking === 1 ? cards.one(value) : cards.many(value)}` : nPoints(lacking);
  return `${what} ${lacking === 1 ? "fehlt" : "fehlen"}`;
}

export const goals = {
  goal: "Ziel",
  kinds: { clear: "Abräumen", cards: "Jagd", score: "Punkte" },
  rankToHunt: "Entferne alle vier",
  rank: (value: number) => cards.many(value),
  pointsToEarn: "Nötige Punkte",
  pointsDetail: "5 pro Paar oder König, 25 bis 500 pro Reihe. Mehr als 1.290 geht nicht.",
  badPoints: "Die Punkte müssen eine ganze Zahl von 5 bis 1.290 sein.",
  name(goal: string): string {
    if (isPartHunt(goal)) return someOf(goal);
    return hunted(goal) ? `Vier ${cards.many(hunted(goal))}` : nPoints(goalSize(goal));
  },
  counter: (goal: string) => (hunted(goal) ? cards.many(hunted(goal)) : "Punkte"),
  progress: (done: number, size: number) => `${done}/${size}`,
  toGo: (goal: string, lacking: number) =>
    `${shortfall({ outcome: "resigned", moves: 0, cardsLeft: 0, goal, lacking })}.`,
  reached: "Ziel erreicht",
  brief({ rules, goal }: Terms): string {
    const twists = {
      classic: "",
      "parent-pair": "Auch Karte plus Deckkarte geht.",
      "one-pass": "Du hast eine Runde.",
      "three-pass": "3 Runden, Stapel liegt offen.",
    };
    if (!goal) return `Räum die Pyramide ab. ${twists[rules]}`.trim();
    if (isPartHunt(goal)) return `Entferne ${someOf(goal)}, egal wo. ${twists[rules]}`.trim();
    if (hunted(goal)) return `Entferne alle vier ${cards.many(hunted(goal))}, egal wo. ${twists[rules]}`.trim();
    return `Hol ${nPoints(goalSize(goal))}: 5 pro Paar, mehr pro Reihe. ${twists[rules]}`.trim();
  },
};

function title({ kind, name, date, deal }: Omit<Named, "rules">): string {
  if (kind === "bonus") return facts("Bonus", format.shortDate(date));
  return name || facts(kind === "event" ? "Event" : "Challenge", !!deal && `Spiel ${deal}`);
}

const terms = ({ rules, goal }: Terms) => facts(ruleSets[rules].name, goal && goals.name(goal));

export const challenges = {
  title,
  terms,
  heading: (challenge: Named) => facts(title(challenge), terms(challenge)),
  about: (challenge: Terms & { par: number; closesAt: string }, isClosed: boolean) =>
    facts(terms(challenge), `Par ${challenge.par}`, isClosed ? "Beendet" : `Bis ${moment(challenge.closesAt)}`),
  play: "Spielen",
  open: "Spiel öffnen",
  copyLink: "Link kopieren",
  playBonus: "Bonus spielen",

  mine: "Challenges",
  none: "Beende ein freies Spiel und wähle „Freunde fordern“. Was du verschickst oder spielst, steht dann hier.",
  opens: (at: string) => `Ab ${moment(at)}`,
  toPlay: (close: string) => `Spielbar bis ${moment(close)}`,
  missed: "Beendet, nicht gespielt",
  yours: (score: string, rank?: number) => facts(`Du: ${score}`, !!rank && `Platz ${number(rank)}`),
  answeredBy(names: string[], others: number): string {
    if (!names.length) return "Sonst hat noch niemand gespielt";
    const more = others - names.length;
    const rest = more > 0 ? [plural(more, { one: "# weiteren Person", other: "# weiteren" })] : [];
    return `Gespielt von ${format.list([...names, ...rest])}`;
  },

  challengeFriend: "Freunde fordern",
  pitch: (close: string) =>
    `Wer diesen Link hat, kann bis ${moment(close)} dieselben Karten spielen und danach dein Spiel ansehen.`,
  saysAssisted: "Dein Spiel trägt den Vermerk „Mit Hilfe“.",
  link: "Link",
  findAgain: "Wer mitgespielt hat, siehst du im Menü unter „Freunde“.",
  dare: (score: Score, isAssisted: boolean) =>
    score.outcome === "won"
      ? `Ich habe diese Pyramide in ${nMovesDative(score.moves)} gelöst${isAssisted ? " (mit Hilfe)" : ""}. Schaffst du es mit weniger?`
      : `An dieser Pyramide bin ich gescheitert: ${shortfall(score)}. Schaffst du sie?`,
  from<T>(name: T, score?: Score & { assisted?: boolean }): (T | string)[] {
    if (score?.outcome !== "won") return rich`${name} fordert dich heraus: Gewinne dieses Spiel!`;
    return rich<
      T | string
    >`${name} fordert dich heraus: Unterbiete ${nMoves(score.moves)}${score.assisted ? " (mit Hilfe)" : ""}!`;
  },
  playElsewhere: "Ich spiele schon woanders",
  hasClosed: "Diese Challenge ist beendet. Du kannst sie noch ohne Wertung spielen.",

  notOpen: "Diese Challenge kommt erst noch.",
  noSuchTitle: "Challenge nicht gefunden",
  noSuch: "Vielleicht ist der Link unvollständig. Events einer Liga sehen nur ihre Mitglieder.",
  notAtHand: "Challenge nicht verfügbar",
  preceded: "Du hattest in dieser Challenge schon ein Ergebnis. Das erste gilt.",
  refused: (why: string) => `Dein Ergebnis in einer Challenge wurde abgelehnt. ${why}`,
};
