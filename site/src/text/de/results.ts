import { rich } from "../formats";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { againstPar, format, nMoves, nMovesDative } from "./format";

const { longDate, moment } = format;

const brief = (score: Score) => (score.goal ? shortfall(score) : `${score.cardsLeft} übrig`);

export const result = {
  won: "Gewonnen!",
  gaveUp: "Aufgegeben",
  stuck: "Diesmal nicht",
  title: "Ergebnis",
  score: (score: Score) =>
    score.outcome === "won" ? nMoves(score.moves) : `${score.wasStuck ? "Sackgasse" : "Aufgegeben"}, ${brief(score)}`,
  headline: (score: Score) => (score.outcome === "won" ? nMoves(score.moves) : shortfall(score)),
  perfect: "Perfekt gespielt, genau Par",
  overPar: (moves: number, par: number) => `${againstPar(moves, par)} (${par})`,
  after: (moves: number) => `nach ${nMovesDative(moves)}`,

  beat: <T>(share: T, others: number) =>
    rich<
      T | string
    >`Du schlägst ${share} von ${format.plural(others, { one: "# Mitspieler", other: "# Mitspielern" })}`,
  wasExtra: (score: Score) =>
    score.outcome === "won"
      ? `Das war ein Extraspiel. Dein Ergebnis bleibt: ${nMoves(score.moves)}.`
      : `Das war ein Extraspiel. Dein Ergebnis bleibt: ${score.wasStuck ? "Sackgasse" : "aufgegeben"}, ${brief(score)}.`,
  streakSaved: "Serie gerettet",
  winBy: (deadline: number) =>
    `Gewinnst du bis ${moment(deadline)} einen neuen Versuch, zählt es noch für deine Serie.`,
  tomorrows: "Das war das Tagesspiel von morgen. Das von heute wartet noch.",
  unranked: "Ungewertet",

  waiting: "Noch nicht gesendet. Es ist gespeichert und geht von selbst raus.",
  refused: (why: string) => `Abgelehnt: ${why}`,
  verified: "Vom Server geprüft",
  verifiedLate: "Geprüft, aber zu spät für die Wertung.",
  verifiedAssisted: "Geprüft, aber wegen Hilfe nicht gewertet.",
  struck: "Der Betreiber hat dieses Ergebnis aus der Rangliste gestrichen.",
  setAside: "Dieses Ergebnis fiel aus der Rangliste, als zwei Spieler ein Konto wurden: Das andere war zuerst da.",

  playAgain: "Noch einmal spielen",
  parSolution: "Par-Lösung",
  watchPar: "Par-Lösung ansehen",
  playThis: "Selbst spielen",
  wonBy: <T>(name: T) => rich`Gewonnen von ${name}`,
  playedBy: <T>(name: T) => rich`Bis in die Sackgasse gespielt von ${name}`,
  givenUpBy: <T>(name: T) => rich`Aufgegeben von ${name}`,
  hiddenUntil: (close: string) => `Die Züge bleiben bis zum Ablauf geheim: ${moment(close)}.`,
  noSuch: "Dieses Ergebnis gibt es nicht. Vielleicht ist der Link unvollständig.",
};

export const leaderboard = {
  title: (n: number) => `Rangliste #${n}`,
  empty: "Noch steht niemand in dieser Rangliste.",
  scores: "Alle Ergebnisse",
  chart: "Spieler nach Zügen",
  gaveUp: "Aus",
  more: "Mehr zeigen",
  watch: (name: string) => `Spiel von ${name} ansehen`,
  gameOf: <T>(name: T) => rich`Spiel von ${name}`,
  displayName: "Anzeigename",
  saveName: "Speichern",
  nameSaved: "Name gespeichert.",
};

const marks = {
  par: "mit Par gewonnen",
  won: "gewonnen",
  late: "Sieg zu spät für die Serie",
  resigned: "aufgegeben",
  struck: "vom Betreiber gestrichen",
  unplayed: "nicht gespielt",
};

export const calendar = {
  title: "Kalender",
  show: "Zeigen",
  series: { daily: "Täglich", bonus: "Bonus" },
  previous: "Voriger Monat",
  next: "Nächster Monat",
  marks,
  day: (date: string, mark: keyof typeof marks) => `${longDate(date)}, ${marks[mark]}`,
};
