import { cardValue } from "../../engine/cards";
import { byPairs, placesOf } from "../../engine/reasons";
import type { Proof, Reason, WordedReason } from "../../engine/types";
import { byGender, cards } from "./cards";
import { format } from "./format";

const { short, shorts, one, many } = cards;

const count = (n: number) => one(n).toLowerCase();
/** "Bube" is the one rank that takes an ending. */
const accusative = (value: number) => (value === 11 ? "Buben" : one(value));

export function proof(why: Proof, goal?: string, isAhead = false): string {
  switch (why.code) {
    case "out_of_passes":
      return `${shortfall(why)} In den übrigen Runden bringt der Stapel die nötigen Karten nicht mehr.`.trim();
    case "pyramid_gone":
      return `${shorts(why.cards)} ist die letzte Pyramidenkarte: Mit ihr endet das Spiel, bevor das Ziel erreicht ist.`;
    case "too_few_points":
      return `${shortfall(why)} Was sich noch abräumen lässt, bringt zu wenig Punkte.`.trim();
    case "too_few_cards":
      return shortfall(why);
    case "too_few_partners":
      return `Die Pyramide hat zu wenige Partner für ${shorts(why.cards)}, und Stapel und Ablage bilden untereinander keine Paare.`;
    default: {
      const words = why.code === "deadlock" ? deadlock(why) : stuck(why, isAhead);
      return goal ? `${words} Damit ist das Ziel unerreichbar.` : words;
    }
  }
}

function shortfall(why: Proof): string {
  if (why.cards.length > 1) return `Von ${shorts(why.cards)} lassen sich zu wenige noch abräumen.`;
  return why.cards.length ? `${shorts(why.cards)} lässt sich nie mehr abräumen.` : "";
}

function deadlock(why: Proof): string {
  return `Im Stapel sind zu wenige Partner für ${shorts(byPairs(why))}, also müssen einige untereinander Paare bilden. Sie verdecken sich aber gegenseitig, und keine Reihenfolge befreit alle.`;
}

const places = { inFront: "darauf", between: "dazwischen", behind: "darunter" };

function stuck(why: Proof, isAhead: boolean): string {
  const { stuck: waiting, blocked, reachable, needed } = why;
  const value = 13 - cardValue(waiting[0] ?? "");
  const [areWaiting, areBlocked] = [waiting.length > 1, blocked.length > 1];
  const clauses = placesOf(why).map(([place, all]) => [
    shorts(all),
    all.length > 1 ? "liegen" : "liegt",
    places[place],
  ]);
  // The adjective comes with its weak ending in the singular, and adds "n" in the plural.
  const partners = (adjective: string) => {
    if (clauses.length > 1)
      return `Von den ${adjective}n ${many(value).replace(/e$/, "en")} ${clauses.map(([who, verb, where], i) => (i ? `${who} ${verb} ${where}` : `${verb} ${who} ${where}`)).join(", und ")}`;
    const [who, verb, where] = clauses.flat();
    const those = areBlocked
      ? `Die ${adjective}n ${many(value)}`
      : `${byGender(value, "Der", "Die", "Das")} ${adjective} ${one(value)}`;
    return `${those}, ${who}, ${verb} ${where}`;
  };
  if (reachable) {
    const without = needed.length ? ` ohne ${shorts(needed)}` : "";
    const few = reachable === 1 ? byGender(value, "einen", "eine", "eins") : count(reachable);
    return `${shorts(waiting)} brauchen ${count(waiting.length)} ${many(value)}, erreichen${without} aber nur ${few}: ${partners("andere")}.`;
  }
  const needs = isAhead
    ? `${areWaiting ? "brauchen" : "braucht"} ${shorts(needed)}`
    : `${areWaiting ? "hätten" : "hätte"} ${shorts(needed)} gebraucht`;
  return needed.length
    ? `${shorts(waiting)} ${needs}: ${partners("übrige")}.`
    : `${shorts(waiting)} ${areWaiting ? "finden" : "findet"} nie einen Partner: ${partners("einzige")}.`;
}

export function reason(why: Reason): string {
  if (why.proof) return proof(why.proof);
  const [a, b, c] = why.cards.map(short);
  const [all, value] = [shorts(why.cards), cardValue(why.cards[why.code === "takes_card" ? 1 : 0] ?? "")];
  const [can, blocks, costs] = b ? ["können", "blockieren", "kosten"] : ["kann", "blockiert", "kostet"];
  const withArticle = (worth: number) => `${byGender(worth, "einen", "eine", "ein")} ${accusative(worth)}`;
  const rest = (from: number) => shorts(why.cards.slice(from));
  if (why.against?.proof) return `Nimmst du ${all}, verlierst du. ${proof(why.against.proof, undefined, true)}`;
  if (why.against) return `Lass ${all} liegen. ${reason(why.against)}`;
  const atHand = (a = "", b = "") =>
    why.count
      ? `${a} passt sofort zu ${b}, ohne auf noch ${withArticle(value)} zu warten.`
      : `${a} passt zu ${b}, und im Stapel ist sonst ${byGender(value, "kein", "keine", "kein")} ${one(value)}.`;
  const inTheWay = `${all} ${blocks} sonst die Ablage und ${costs} Züge.`;
  const sentences: Record<WordedReason, string> = {
    only_move: a
      ? `${a} hat keinen freien Partner, und auch sonst ergibt nichts 13.`
      : "Keine zwei freien Karten ergeben 13.",
    free_king: "Er braucht keinen Partner und muss ohnehin weg.",
    two_at_once: "Das räumt zwei Pyramidenkarten in einem Zug ab.",
    uncovers: `Das legt ${rest(1)} frei.`,
    takes_card: atHand(b, a),
    clears_piles: inTheWay,
    takes_goal_card: `${a} ist eine der Karten, die du jagst.`,
    earns_points: `Das bringt ${format.plural(why.count, { one: "# Punkt", other: "# Punkte" })}.`,

    missed_pair: atHand(a, b),
    missed_chain: `${why.cards.length > 3 ? "Sind" : "Ist"} erst ${rest(2)} weg, passt ${a} ohne Ziehen zu ${b}.`,
    missed_discard: inTheWay,
    needless_discard: `Nur die Pyramide muss weg: ${all} zu nehmen verschenkt einen Zug.`,
    needless_draw: `Beginnst du mit ${all}, geht das Spiel ohne Ziehen auf.`,
    better_partner: `${a} passt besser zu ${b}: So kommst du an ${c}.`,
    pair_in_pyramid: `${a} passt besser zu ${b}: zwei Pyramidenkarten, ein Zug.`,
    keep_card: `${b} braucht ${a} dringender als ${c} und müsste länger auf noch ${withArticle(value)} warten.`,
    keep_for_pile: `${a} kann ${b} abräumen, sonst blockiert diese Karte die Ablage.`,
    keep_for_unseen: `${rest(1)} ${c ? "kommen noch und blockieren" : "kommt noch und blockiert"} ohne ${a} die Ablage.`,
    missed_for_goal: `${all} ${can} sofort weg: der kürzeste Weg zum Ziel.`,
    off_goal: `Lass ${all} liegen, so bist du eher am Ziel.`,
    wrong_order: `${all} ${can} später weg. Jetzt stört das die Reihenfolge der anderen Paare.`,
  };
  return sentences[why.code as WordedReason];
}
