import type { SolverWords } from "../en/solver";
import { cards } from "./cards";
import { format, nCards, nMovesDative } from "./format";

const { one, many } = cards;

const amount = (n: number, value: number) =>
  value ? `${n} ${n === 1 ? one(value) : many(value)}` : format.plural(n, { one: "# Punkt", other: "# Punkte" });

export const solver: SolverWords = {
  title: "Pyramiden-Solitär lösen",
  about: [
    [
      "Löse jedes Spiel Pyramiden-Solitär",
      "Tippe die 28 Karten der Pyramide ab der Spitze ein, Reihe für Reihe. Die Farben spielen keine Rolle. Der Löser zeigt dann einen Schritt nach dem anderen, oder warum das Spiel nicht lösbar ist. Er läuft in deinem Browser, auch offline.",
    ],
    [
      "Wenn du den Stapel nicht kennst",
      "Lass ihn weg und nenne jede Karte, sobald sie erscheint. Mit beliebig vielen Runden gewinnen die Schritte jedes lösbare Spiel. Bei einer oder drei Runden spielt Glück mit. Gibst du auch den Stapel ein, bekommst du den kürzesten Sieg, wenn es einen gibt.",
    ],
    [
      "Microsoft Solitaire Collection und ihre Herausforderungen",
      "Wähle drei Runden: Dort ist auch die oberste Stapelkarte frei. Das Ziel kann sein, die Pyramide abzuräumen, Karten eines Werts zu entfernen oder Punkte zu sammeln. Diese Seite hat keine Verbindung zu Microsoft.",
    ],
    [
      "Wenn das Spiel schon läuft",
      "Gib das über der Pyramide an. Markiere dann die entfernten Karten und gib Ablage und Stapel ein. Spielst du etwas anderes als einen Schritt, mach denselben Zug hier, und der Löser rechnet von dort weiter.",
    ],
    [
      "Mit der Tastatur",
      "Tippe A, 2 bis 10, J, Q und K, und einen Strich für eine entfernte Karte. Die Pfeiltasten wählen einen Platz, die Rücktaste löscht und Enter löst. Danach blättern die Pfeile nach links und rechts durch die Schritte.",
    ],
  ],
  link: { title: "Link zu diesem Spiel", detail: "Er enthält die Karten und die bisherigen Schritte" },
  badLink: "Dieser Link ist beschädigt oder unvollständig.",

  parts: { pyramid: "Pyramide", waste: "Ablage", stock: "Stapel", gone: "Entfernt" },
  inPyramid: (row, place) => `Reihe ${row}, Karte ${place}`,
  inPile: (pile, place) => `${pile}, Karte ${place}`,
  cardAt: (rank, place) => `${rank}: ${place}`,
  inRow: (rank, row) => `${rank} (Reihe ${row})`,
  faultAt: (place, cause) => `${place}: ${cause}`,
  covered: "verdeckt",
  unseenCard: "Unbekannte Karte",
  pad: "Kartenwerte",

  rules: {
    "three-pass": {
      name: "Drei Runden",
      summary: "Wie in der Microsoft Solitaire Collection. Die oberste Stapelkarte liegt offen und ist frei.",
    },
    classic: { name: "Beliebig viele Runden", summary: "Zieh Karte für Karte, so oft du willst." },
    "one-pass": { name: "Eine Runde", summary: "Zieh Karte für Karte, nur einmal durch den Stapel." },
    "parent-pair": {
      name: "Deckpaar",
      summary: "Beliebig viele Runden, und eine Karte passt auch zu einer, die nur sie verdeckt.",
    },
  },
  terms: {
    title: "Regeln und Ziel",
    rank: "Kartenwert",
    count: "Wie viele",
    most: "Das Maximum",
    mostOf: (value) => `Möglichst viele ${value ? many(value) : "Punkte"}`,
    counted: "Gezählt wird ab dem Beginn dieses Spiels, samt den schon entfernten Karten.",
    theirs: "Wie bei Microsoft",
    notTheirs: "Diese Seite hat keine Verbindung zu Microsoft.",
  },
  stages: {
    dealt: { short: "Am Anfang", name: "Am Anfang", summary: "Die Pyramide genügt. Der Stapel ist freiwillig." },
    known: {
      short: "Begonnen",
      name: "Begonnen",
      summary: "Markiere die Lücken der Pyramide und gib Ablage und Stapel ganz ein.",
    },
    unseen: {
      short: "Begonnen",
      name: "Begonnen, Stapel unbekannt",
      summary: "Markiere die Lücken und gib die Ablage und alle entfernten Karten ein.",
    },
  },
  stage: {
    title: "Wie weit bist du?",
    legend: "Das Spiel ist",
    pass: "Runde durch den Stapel",
    inPass: (stage, pass) => `${stage}, Runde ${pass}`,
    tip: "In einer App siehst du oft alle Karten, wenn du den Stapel durchziehst und das dann zurücknimmst.",
  },

  entry: {
    prompts: {
      pyramid: "Tippe die Pyramide ab der Spitze ein, Reihe für Reihe.",
      ready: "Tippe eine Karte an, um sie zu ändern. Ergänze den Stapel oder löse gleich.",
      piles: "Gib jetzt Ablage und Stapel ein.",
      optional: "Freiwillig: der Stapel von oben, so weit du ihn kennst.",
      stock: "Der Stapel, von oben.",
      waste: "Die Ablage, von der untersten bis zur obersten Karte.",
      gone: "Alle entfernten Karten, in beliebiger Reihenfolge.",
      full: "Tippe eine Karte an, um sie zu ändern, oder löse jetzt.",
    },
    empty: "Leer",
    gone: "Weg",
    erase: "Löschen",
    paste: "Einfügen",
    clear: "Leeren",
    solve: "Lösen",
    unfinished: (missing) => `Die Pyramide braucht noch ${nCards(missing)}.`,
    clearQuestion: { title: "Karten leeren?", warning: "Alles, was du eingegeben hast, wird gelöscht.", yes: "Leeren" },
    noPilesQuestion: {
      title: "Keine Ablage, kein Stapel?",
      warning: "Du hast beide nicht eingegeben. Der Löser würde sie für leer halten.",
      yes: "Beide sind leer",
      no: "Eingeben",
    },
  },
  paste: {
    detail: "Die 28 Karten der Pyramide ab der Spitze, dann der Stapel, so weit du ihn kennst",
    fill: "Übernehmen",
  },
  refusals: {
    notACard: (typed) => `„${typed}“ ist keine Karte.`,
    mixedSuits: (typed) => `„${typed}“ hat eine Farbe. Gib sie für alle Karten an oder für keine.`,
    badPart: (typed) => `„${typed}“ passt nicht. Eine Stellung hat pyramid, waste, stock, gone und pass, je einmal.`,
    badPass: (typed) => `Diese Regeln haben keine Runde „${typed}“.`,
    pyramidSize: (count) => `Eine Pyramide hat 28 Plätze, diese hat ${count}.`,
    misplaced: "Ein „-“ gibt es nur in der Pyramide, ein „?“ nur im Stapel.",
    afterUnseen: "Auf ein „?“ kann keine bekannte Karte folgen.",
    twice: (typed) => `„${typed}“ kommt zweimal vor.`,
    usedUp: (value) => `Es gibt nur vier ${many(value)}. Prüfe die eingegebenen.`,
    covered: "Diese Karte kann nicht weg sein, solange eine andere sie verdeckt.",
    tooMany: "Das ergibt zu viele Karten für Stapel und Ablage. Fehlt eine der entfernten?",
    tooFew: "Stapel und Ablage haben zu wenige Karten für die Lücken in der Pyramide.",
    goneUnknown: "Mit einem „?“ im Stapel müssen nach „gone:“ alle entfernten Karten stehen.",
    unpaired: (more, fewer) =>
      `Karten gehen paarweise, aber es wären mehr ${many(more)} als ${many(fewer)} weg. Eine Karte fehlt oder ist falsch.`,
    tooLong: "Das ist zu lang für ein Deck.",
  },

  tools: { edit: "Karten ändern", startOver: "Von vorn", byHand: "Anders gespielt", list: "Alle Schritte" },
  startOverQuestion: {
    title: "Von vorn?",
    warning: "Die Schritte beginnen wieder bei deinen Karten und nutzen alles, was du vom Stapel genannt hast.",
    yes: "Von vorn",
  },
  back: "Zurück",
  ways: {
    next: "Weiter",
    stop: "Anhalten",
    resume: "Von hier lösen",
    settle: "Das Maximum holen",
    edit: "Karten ändern",
    newGame: "Anderes Spiel lösen",
  },
  stepNumber: (step, total) => (total ? `Schritt ${step} von ${total}` : `Schritt ${step}`),
  step: {
    pair: (first, second) => `Nimm ${first} und ${second}`,
    king: "Nimm den König",
    draw: (times) => (times > 1 ? `Zieh ${times}-mal` : "Zieh eine Karte"),
    until: (rank) => `Danach oben auf der Ablage: ${rank}`,
    reset: "Wende die Ablage",
    look: "Nenne die Karte",
    askStock: "Welche Karte liegt jetzt auf dem Stapel?",
    askWaste: "Welche Karte ist erschienen?",
  },
  seenAll: (value) => `Alle vier ${many(value)} sind eingegeben. Such den Fehler unter „Karten ändern“.`,
  outlook: {
    shortest: "Der kürzeste Sieg",
    certain: "Es ist lösbar",
    possible: "Ein Sieg ist möglich",
    most: (n, value) => `Das Maximum: ${amount(n, value)}`,
    atBest: (n, value) => `Mit Glück: ${amount(n, value)}`,
  },
  lost: { deal: "Nicht lösbar", fromHere: "Von hier nicht lösbar", seeking: "Das Maximum wird gesucht …" },
  end: {
    moves: (moves) => `In ${nMovesDative(moves)}.`,
    most: "Mehr geht nicht",
    had: (n, value) => `Du hast ${amount(n, value)}.`,
  },
  pauses: {
    checking: { title: "Einen Moment …", detail: "Es wird geprüft, ob dieses Spiel gewertet wird." },
    searching: { title: "Die Suche läuft …", detail: "Ein schweres Spiel kann etwas dauern." },
    stopped: { title: "Angehalten", detail: "Deine Karten bleiben erhalten." },
    failed: { title: "Die Suche lief nicht", detail: "Prüfe deine Verbindung und versuch es noch einmal." },
    tooHard: { title: "Zu verzwickt", detail: "Mach hier ein paar Züge, dann sucht der Löser erneut." },
    locked: {
      title: "Dieses Spiel wird gewertet",
      detail: "Der Löser hilft, sobald dein Ergebnis steht oder die Wertung endet.",
    },
    byHand: { title: "Was hast du gespielt?", detail: "Mach dieselben Züge mit diesen Karten." },
  },
  list: {
    copy: "Schritte kopieren",
    none: "Es gibt noch keine Schritte.",
    soFar: "Der Rest hängt von den Karten ab, die erscheinen.",
  },
};
