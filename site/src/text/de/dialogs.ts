import type { BadEntry } from "../../engine/types";
import type { Score } from "../types";
import { shortfall } from "./challenges";
import { grades } from "./daily";
import { format, nDays, nMoves } from "./format";

export const events = {
  pitch: "Plane ein Spiel für deine Liga, mit eigenen Regeln, Ziel und Tabelle.",
  none: "Die Ligaleitung hat keine Events geplant.",
  schedule: "Event planen",
  name: "Name",
  secret: "Geheim",
  dealDetail: "Leer lassen für ein lösbares Spiel, das vor dem Start niemand sieht",
  opens: "Start",
  opensDetail: "Leer lassen, um sofort zu starten",
  closes: "Ende",
  submit: "Planen",
  closesTooSoon: "Das Ende muss nach dem Start und in der Zukunft liegen.",
  tooLong: (days: number) => `Ein Event darf höchstens ${nDays(days)} dauern.`,
  refused: "Das Event lässt sich nicht planen. Es muss innerhalb eines Jahres starten.",
  madeAlready: "Das Event wurde so geplant, wie du es zuerst gesendet hast. Zum Ändern sag es ab und plane ein neues.",
  cancelThis: (name: string) => `${name} absagen`,
  cancel: {
    title: "Dieses Event absagen?",
    warning: "Es endet für alle, samt seinen Ergebnissen.",
    yes: "Absagen",
    no: "Behalten",
  },
};

export const logs = {
  title: "Zuglisten",
  pitch: "Eine Zugliste ist ein Spiel als Text. Schick sie Freunden oder sieh sie dir später an.",
  copy: "Liste kopieren",
  log: "Zugliste zum Ansehen",
  logDetail: "Ohne Link zu einem Spiel gilt sie für die Karten auf dem Tisch",
  watch: "Ansehen",
  pasted: "Eingefügtes Spiel",
  locked: "Dieses Spiel wird gewertet. Zuglisten dazu kannst du ansehen, sobald dein Ergebnis steht.",
  noDeal: "Dafür liegen keine Karten auf dem Tisch. Öffne erst das passende Spiel.",
  empty: "Darin stehen keine Züge.",
  unreadable: ({ text, line, column }: BadEntry) =>
    `Zeile ${line}, Spalte ${column}: „${text}“ ist kein Zug. Schreib Züge so: Kh, 6h+7s, D (Ziehen), R (Wenden), U (Zurück) oder S (Neustart).`,
  tooLong: "Das ist zu lang für eine Zugliste.",
  breaksRules: (at: number, why: string) => `Zug ${format.number(at)} geht in diesem Spiel nicht. ${why}`,
};

export const options = {
  title: "Optionen",
  language: "Sprache",
  browserLanguage: "Wie im Browser",
  modelMade: "Die Übersetzungen stammen von einem Sprachmodell.",
  languageMissing: "Die Sprache ließ sich nicht laden. Versuch es wieder, wenn du online bist.",
  theme: "Design",
  themes: { classic: "Kartentisch", reef: "Korallenriff" },
  scheme: "Ansicht",
  schemes: { auto: "Auto", light: "Hell", dark: "Dunkel" },
  hand: "Stapel unterm Daumen",
  hands: { left: "Links", right: "Rechts" },
  switches: {
    fanWaste: { label: "Ablage auffächern", detail: "Zeigt die obersten drei Karten" },
    oneTap: { label: "Schnelle Paare", detail: "Bei nur einem freien Partner reicht einmal Tippen" },
    hideClock: { label: "Uhr ausblenden", detail: "Die Zeit wird nie gewertet" },
    peekingHints: { label: "Tipps sehen den Stapel", detail: "Sie finden den kürzesten Weg, wie es kein Mensch kann" },
    simpleFaces: { label: "Schlichte Karten", detail: "Ein großes Farbsymbol, ohne Bilder und Muster" },
    fourColours: { label: "Vierfarbige Karten", detail: "Karo in Blau, Kreuz in Grün" },
    sound: { label: "Ton", detail: "Karten, Paare und Siege. Deine Musik läuft weiter" },
    vibration: { label: "Vibration", detail: "Ein leichter Impuls bei Paaren, leeren Reihen und Siegen" },
    shortcuts: { label: "Tastenkürzel", detail: "D zieht, U nimmt zurück, H gibt einen Tipp" },
  },
};

export const share = {
  share: "Teilen",
  copy: "Kopieren",
  copied: "Kopiert",
  copyThis: "Diesen Text kopieren",
  download: "Download",
  lookFor: (filename: string) => `Du findest ${filename} in deinen Downloads.`,
  noFile:
    "Fehlt die Datei dort, blockiert dieser Browser Downloads, wie es in Chat-Apps üblich ist. Kopiere dann ihren Text.",
};

export const chart = {
  bar: (label: string, count: number, isMine: boolean) =>
    isMine ? `${label}: ${format.number(count)}, mit dir` : `${label}: ${format.number(count)}`,
  whole: (title: string, bars: string[]) => `${title}. ${bars.join("; ")}`,
};

export const stats = {
  title: "Statistik",
  ruleSet: "Alle Spiele nach Regeln",
  againstPar: "Gemessen am Par",
  kinds: { dailies: "Täglich", free: "Frei" },
  measuredWins: "Siege",
  overPar: "Ø über Par",
  averageSkill: "Ø Können",
  noResults: "Gewinne ein Spiel ohne Coach, dann wird es hier ausgewertet.",
  trend: "Können, Spiel für Spiel",
  trendPicture: (skills: number[]) => `Können in den letzten Spielen, ältestes zuerst: ${skills.join(", ")}`,
  change(points: number, games: number): string {
    const [latest, before] =
      games === 1 ? ["Im letzten Spiel", "im Spiel"] : [`In den letzten ${games} Spielen`, `in den ${games}`];
    if (!points) return `${latest} unverändert.`;
    return `${latest} um ${format.number(Math.abs(points))} ${points > 0 ? "besser" : "schlechter"} als ${before} davor.`;
  },
  grade: (grade: number) => grades[grade - 1] ?? "",
  gradeColumns: ["Stufe", "Siege", "Über Par"],
  wonOf: (won: number, played: number) => `${format.number(won)} von ${format.number(played)}`,
  played: "Spiele",
  won: "Siege",
  winRate: "Quote",
  fewestMoves: "Zugrekord",
  bestTime: "Bestzeit",
  chart: "Siege nach Zügen",
  noWins: "Hier erscheinen deine Siege.",
  assisted: (wins: number) =>
    format.plural(wins, {
      one: "# Sieg mit Hilfe zählt nicht für Rekorde.",
      other: "# Siege mit Hilfe zählen nicht für Rekorde.",
    }),
  scope:
    "Die Ergebnisse der Tagesspiele gegen Par gehören zu deinem Konto. Können und alle anderen Zahlen gelten nur für dieses Gerät.",
  export: "Export",
  reset: "Statistik löschen",
  resetTitle: "Statistik löschen?",
  resetText: "Das löscht die Zahlen aller vier Varianten. Deine Tagesergebnisse und deine Serie bleiben.",
  resetYes: "Löschen",
};

export const prompts = {
  giveUpTitle: "Aufgeben?",
  giveUp: (score: Score) => `Dein Ergebnis lautet dann „${shortfall(score)}“ und lässt sich nicht mehr ändern.`,
  keepStreak: (deadline: number) =>
    `Gewinnst du das Spiel noch bis ${format.moment(deadline)}, zählt es für deine Serie.`,
  keepPlaying: "Weiterspielen",

  restartTitle: "Neu starten?",
  restart: "Dieselben Karten werden neu gegeben. Züge und Uhr starten bei null.",
  restartDailyTitle: "Tagesspiel neu starten?",
  restartDaily: (moves: number) =>
    `Die Karten liegen dann wieder wie am Anfang. Das kostet einen weiteren Zug. Bisher: ${nMoves(moves)}.`,
};
