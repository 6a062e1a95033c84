import { cardsOf, type Move } from "../../engine/cards";
import { faultOf } from "../../engine/reasons";
import type { FairHint, Loss, Mistake, Moment } from "../../engine/types";
import { cards } from "./cards";
import { againstPar, format, nCards, nMoves, nMovesDative } from "./format";
import { proof, reason } from "./reasons";

function instruction(move: Move, name = cards.move): string {
  if (move === "D") return "Zieh eine Karte";
  if (move === "R") return "Wende den Stapel";
  return `Nimm ${name(move)}`;
}

/** A move as something to do. */
const action = (move: Move) =>
  ({ D: "zu ziehen", R: "den Stapel zu wenden" })[move] ?? `${cards.shortMove(move)} zu nehmen`;

export const coach = {
  locked: "Dieses Spiel wird gewertet. Der Coach hilft, sobald dein Ergebnis steht.",
  unchecked:
    "Diese Karten könnten gewertet sein, und der Server antwortet nicht. Versuch es noch einmal, wenn du online bist.",
  thinking: "Moment …",
  tooHard: "Die Lage ist noch zu verzwickt. Frag in ein paar Zügen wieder.",
  winnable: "Ja, das Spiel ist noch lösbar.",
  hint: (move: Move, movesToWin: number) => `${instruction(move)}. Du kannst in ${nMovesDative(movesToWin)} gewinnen.`,
  fairHint: ({ move, reason: why }: FairHint) => `${instruction(move, cards.shortMove)}. ${why ? reason(why) : ""}`,
  lost: "Das Spiel ist nicht mehr lösbar.",
  lostBy: (undos: number) => `Das Spiel ist nicht mehr lösbar. Geh ${nMoves(undos)} zurück, um es zu retten.`,
  goBack: "Zurück",

  took: (moves: number) => `Ohne Blick in den Stapel brauchte der Coach ${nMoves(moves)}`,
  failedToo: "Ohne Blick in den Stapel verlor der Coach",
  noGame: "Dieses Spiel ist dem Coach zu verzwickt",
  ownGame: "So spielt der Coach",
  ownGameNote: "Der Coach kannte die Karten im Stapel, aber nicht ihre Reihenfolge, und nahm nichts zurück.",

  solution: {
    show: "Lösung zeigen",
    title: "Die Lösung",
    fromHere: (moves: number) => `Von hier aus braucht es ${nMoves(moves)}.`,
    fromDeal: (moves: number) => `Vom Anfang an braucht es ${nMoves(moves)}.`,
    examined: (positions: number) => `${format.number(positions)} Stellungen geprüft`,
    solver: { title: "Löser", detail: "Für ein Spiel in einer anderen App oder mit echten Karten" },
  },
};

export const deadEnd = {
  title: "Keine Paare",
  whyTitle: "Warum es verloren ist",
  stuck: "Hier lässt sich nichts mehr abräumen. Geh zurück und versuch es anders. Jedes „Zurück“ zählt als Zug.",
  looking: "Hier lässt sich nichts mehr abräumen.",
  hopeless: "Dieses Spiel ist unlösbar, egal wie du spielst.",
  lostAt: ({ at, move }: Loss) => `Zug ${format.number(at)} hat den Sieg gekostet: ${cards.shortMove(move)}.`,
  lostWithHindsight: ({ at, move }: Loss) =>
    `Im Rückblick hat Zug ${format.number(at)} den Sieg gekostet: ${cards.shortMove(move)}.`,
  proof,
  goBack: ({ price }: Loss) => `Zurück vor diesen Zug (+${nMoves(price)})`,
  byUndos: ({ price }: Loss) => `Das heißt ${format.number(price)}-mal „Zurück“.`,
  byRestart: "Das ist ein Neustart, der deine früheren Züge wiederholt. Er kostet weniger als das Zurücknehmen.",
  isBack: ({ move }: Loss) => `Da bist du wieder. Hier hat „${cards.shortMove(move)}“ zuletzt den Sieg gekostet.`,
  backToBoard: "Zum Tisch",
};

export const review = {
  title: "Analyse",
  working: "Dein Spiel wird analysiert …",
  skill: "Können",
  skillNote: "Beim Können zählen für jeden Zug nur die Karten, die du bis dahin gesehen hattest.",
  costs: { slips: "Fehler", detours: "Umwege" },
  luck: (cost: number): string => (cost > 0 ? "Pech" : cost < 0 ? "Glück" : "Zufall"),
  gap: "Woher die Züge über Par kamen",
  noSkill: "In diesem Spiel gab es zu wenig zu entscheiden, um dein Können zu bewerten.",
  moments: "Wichtige Momente",
  noMoments: "Nach allem, was du gesehen hattest, war kein Zug ein Fehler.",
  momentCost({ reason: { code, count }, risk, regret }: Moment): string {
    if (code === "bad_luck") return "Pech";
    if (code === "loses") return "Sieg verspielt";
    if (risk) return `${format.percent(Math.max(1, 100 * risk))} riskanter`;
    return code === "detour" ? `+${nMoves(count)}` : `Etwa +${nMoves(Math.max(1, Math.round(regret)))}`;
  },
  remark({ move, better, reason: why }: Mistake | Moment): string {
    if (!why || why.code === "detour")
      return `Ab „${cards.shortMove(move)}“ hast du deine Züge zurückgenommen. Sie zählen trotzdem.`;
    if (why.code === "bad_luck")
      return `Es war richtig, ${action(move)}. Schuld war nur die Reihenfolge von Karten, die du nicht kanntest.`;
    const verdicts = {
      tooSoon: `Es war zu früh, ${action(move)}.`,
      betterLeft: `Du hättest ${cards.shortMove(move)} besser liegen lassen.`,
      wrongPartner: `Besser wäre es gewesen, ${action(better)}, statt ${action(move)}.`,
    };
    return `${verdicts[faultOf(move, better, why)]}\n${reason(why)}`;
  },
  hindsight: "Im Rückblick",
  hindsightNote: "Maßstab ist hier jemand, der den ganzen Stapel sieht. Manches war also nicht zu vermeiden.",
  retry: "Ab hier neu spielen",
  unwinnable: "Dieses Spiel war von Anfang an unlösbar.",
  lostAt: (at: number) => `Zug ${format.number(at)} hat den Sieg gekostet. Bis dahin war das Spiel lösbar.`,
  lostWithHindsight: (at: number) => `Im Rückblick hat Zug ${format.number(at)} den Sieg gekostet.`,
  stillWinnable: "Noch ist nichts verloren: Das Spiel ist lösbar.",
  perfect: "Perfekt gespielt: kein Zug zu viel.",
  won: (moves: number, par: number) =>
    par ? `Gewonnen in ${nMovesDative(moves)}, ${againstPar(moves, par)}.` : `Gewonnen in ${nMovesDative(moves)}.`,
  incomplete: "Manches war zu verzwickt, um es hier zu berechnen.",
  move: (at: number) => `Zug ${format.number(at)}`,
  cost: ({ lost, cost }: Mistake) => (lost ? "Sieg verspielt" : `+${nMoves(cost)}`),
};

export const replay = {
  picture: (moves: number, left: number) => `Der Tisch nach ${nMovesDative(moves)}, ${nCards(left)} übrig`,
  move: (at: number, of: number, move: Move) =>
    `Zug ${format.number(at)} von ${format.number(of)}: ${cards.move(move)}${cardsOf(move).length ? " entfernen" : ""}`,
  end: (moves: number) => `Ende nach ${nMovesDative(moves)}`,
  slider: "Gespielte Züge",
  toStart: "Zum Anfang",
  previous: "Voriger Zug",
  play: "Abspielen",
  pause: "Pause",
  next: "Nächster Zug",
  toEnd: "Zum Ende",
};
