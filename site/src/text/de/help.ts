import { type Card, cardValue } from "../../engine/cards";
import { cards } from "./cards";
import { format } from "./format";

export const help = {
  title: "So geht’s",

  rulesTitle: "Die Regeln",
  rules: [
    "Räum die Pyramide ab: immer zwei Karten, die zusammen 13 ergeben. Das Ass (A) zählt 1, der Bube (J) 11, die Dame (Q) 12. Tippe beide nacheinander an oder schieb eine auf die andere.",
    "Eine Karte ist frei, wenn keine andere auf ihr liegt. Auch die oberste Karte der Ablage ist frei.",
    "Ein König (K) zählt allein 13. Einmal antippen genügt.",
    "Passt nichts, zieh vom Stapel. Ist er leer, wende ihn und geh ihn in derselben Reihenfolge wieder durch.",
    "Halte den Stapel gedrückt, um weiterzuziehen, bis eine Karte spielbar ist. Bei der letzten Karte des Stapels ist Schluss, und jedes Ziehen bleibt ein Zug.",
    "Du gewinnst, wenn die Pyramide weg ist, egal was noch im Stapel liegt. Jedes Ziehen, Wenden, Paar und Zurücknehmen ist ein Zug.",
  ],

  pairsTitle: "Die Paare",
  pair: (pair: Card[]) => pair.map((card) => `${cards.rank(card)}, Wert ${cardValue(card)}`).join(", mit "),

  ruleSetsTitle: "Varianten",
  ruleSetColumns: ["Regeln", "Unterschied", "Lösbar"],

  goalsTitle: "Ziele",
  goals:
    "Im Tagesspiel räumst du die Pyramide ab. Andere Spiele können ein anderes Ziel haben und enden, sobald es erreicht ist.",
  cardsGoal: "Entferne alle vier Karten eines Werts, wo immer sie liegen.",
  scoreGoal: "Sammle die verlangten Punkte.",

  strategyTitle: "Strategie",
  strategy: [
    "Erst schauen, dann nehmen. Die ganze Pyramide liegt offen: Prüf, welche Karte welchen Partner braucht.",
    "Achte auf Karten, die ihre eigenen Partner verdecken. Auf die können sie nicht warten, also heb ihnen einen aus dem Stapel auf.",
    "Hast du die Wahl, nimm zwei Pyramidenkarten: Das räumt zwei in einem Zug ab und schont den Stapel.",
    "Nimm von zwei gleichen Karten die, die mehr freilegt.",
    "Merk dir den Stapel. Seine Reihenfolge bleibt gleich, und jede weitere Runde kostet bis zu 25 Züge.",
  ],

  questionsTitle: "Fragen",
  questions: (classicOdds: number) => [
    {
      question: "Ist jedes Spiel lösbar?",
      answer: `Jedes Tagesspiel schon. Von den nummerierten Spielen löst unser Programm nach den Klassik-Regeln ${format.percent(classicOdds)}, wenn es alle Karten sieht. Mit „Nur lösbare Spiele“ überspringst du den Rest.`,
    },
    {
      question: "Was ist Par?",
      answer:
        "Die kleinste Zahl an Zügen, mit der das Spiel lösbar ist, bewiesen von einer Suche, die den ganzen Stapel kennt. Niemand unterbietet Par, und es zu erreichen ist eine Kunst.",
    },
    {
      question: "Was ist Können?",
      answer:
        "Ein Wert von 0 bis 100 für deine Entscheidungen. Dabei zählen nur die Karten, die du bis dahin gesehen hattest. Die Analyse zeigt auch, wie viel von deinem Abstand zum Par Zufall war.",
    },
    {
      question: "Wie bekomme ich Medaillen und Abzeichen?",
      answer:
        "Jedes gewonnene Tagesspiel bringt eine Medaille: je näher am Par, desto besser. Die Medaillen eines Monats ergeben sein Abzeichen. Tagesspiele aus dem Kalender zählen mit.",
    },
    {
      question: "Wie wird gewertet?",
      answer:
        "Vorn stehen die Siege, nach den wenigsten Zügen. Dann folgen aufgegebene Spiele, nach den wenigsten übrigen Karten. Die Zeit wird nie gewertet. Pro Datum zählt nur dein erstes Ergebnis.",
    },
    {
      question: "Wie halte ich meine Serie?",
      answer:
        "Gewinne jedes Tagesspiel, bevor es am nächsten Tag um 12 Uhr UTC abläuft. Auch ein Sieg nach dem Aufgeben zählt. Hast du ein Spiel an seinem Tag begonnen, bleibt dir eine Woche mehr.",
    },
    {
      question: "Warum ist der Coach gesperrt?",
      answer:
        "Tipps, „Noch lösbar?“ und die Analyse sind im laufenden Tagesspiel gesperrt, bis dein Ergebnis steht. In einer Sackgasse erfährst du aber, welcher Zug den Sieg gekostet hat. Im freien Spiel sind sie immer da, und das Spiel bekommt den Vermerk „Mit Hilfe“.",
    },
    {
      question: "Was heißt „geprüft“?",
      answer:
        "Der Server hat deine Züge nachgespielt und für gültig befunden. Ob jemand ohne Hilfe gespielt hat, beweist das nicht. Die Spitze der Rangliste ist also mit Vorsicht zu genießen.",
    },
    {
      question: "Geht es auch offline?",
      answer:
        "Ja, nach dem ersten Besuch: das freie Spiel, der Coach und jedes schon geladene Tagesspiel. Dein Ergebnis wird von selbst gesendet, sobald du wieder online bist.",
    },
  ],

  keysTitle: "Tastatur",
  keyColumns: ["Taste", "Aktion"],
  keys: [
    ["Tab", "Nächste freie Karte"],
    ["Pfeile", "Zwischen allen Karten wechseln"],
    ["Enter", "Karte wählen"],
    ["D", "Ziehen oder wenden. Halten zieht weiter"],
    ["U", "Zurück"],
    ["H", "Tipp"],
    ["W", "Noch lösbar?"],
    ["M", "Ton an oder aus"],
    ["N", "Neues Spiel"],
    ["Esc", "Karte loslassen oder Dialog schließen"],
  ],
};

export const guide = {
  title: "Einführung",
  lessons: {
    pair: "Räum die Pyramide in Paaren ab, die 13 ergeben. Tippe auf die 4, dann auf die 9.",
    king: "Ein König (K) zählt allein 13. Tippe ihn an.",
    uncover: "Frei sind nur Karten, auf denen nichts liegt. Nimm 5 und 8, um mehr freizulegen.",
    faces: "Ass (A) zählt 1, Bube (J) 11, Dame (Q) 12. Ass und Dame sind also ein Paar.",
    draw: "Jetzt passt nichts. Tippe auf den Stapel, um eine Karte zu ziehen.",
    waste: "Die gezogene Karte ist frei. Nimm sie mit der 6.",
    jack: "Ein Bube (J) zählt 11, also braucht er eine 2.",
    drawAgain: "Die andere 2 braucht auch einen Buben. Zieh noch mal.",
    found: "Da ist er! Nimm den Buben und die 2.",
    ten: "Jedes Ziehen und jedes Paar ist ein Zug. Je weniger, desto besser. Nimm 3 und 10.",
  },
  alone: "Den Rest schaffst du allein: Ziehen musst du nicht mehr.",
  notThat: "Die nicht. Nimm die leuchtenden Karten.",
  won: "Pyramide abgeräumt! So ist jedes Tagesspiel lösbar: erst schauen, dann nehmen.",
  play: "Los geht’s",
};
