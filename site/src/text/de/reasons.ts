import { cardValue } from "../../engine/cards";
import type { Proof, Reason, ReasonCode } from "../../engine/types";
import { byGender, cards } from "./cards";
import { format } from "./format";

const { short, shorts, one, many } = cards;

const count = (n: number) => one(n).toLowerCase();
/** "Bube" is the one rank that takes an ending. */
const accusative = (value: number) => (value === 11 ? "Buben" : one(value));

export function proof(why: Proof, goal?: string): string {
  switch (why.code) {
    case "out_of_passes":
      return "In den übrigen Runden bringt der Stapel die nötigen Karten nicht mehr.";
    case "pyramid_gone":
      return "Die letzte Pyramidenkarte beendet das Spiel, und sie war weg, bevor das Ziel erreicht war.";
    case "too_few_points":
      return "Was sich noch abräumen lässt, bringt zu wenig Punkte.";
    case "too_few_cards":
      return "Von den gejagten Karten lassen sich zu wenige noch abräumen.";
    case "too_few_partners":
      return "Jede gejagte Karte braucht einen Partner, und davon werden zu wenige frei.";
    default: {
      const words = why.code === "deadlock" ? deadlock(why) : stuck(why);
      return goal ? `${words} Damit ist das Ziel unerreichbar.` : words;
    }
  }
}

function deadlock(why: Proof): string {
  return `Im Stapel sind zu wenige Partner für ${shorts(why.cards)}, also müssen einige untereinander Paare bilden. Sie verdecken sich aber gegenseitig, und keine Reihenfolge befreit alle.`;
}

function stuck({ code, stuck: waiting, blocked, reachable, needed }: Proof): string {
  const value = 13 - cardValue(waiting[0] ?? "");
  const [areWaiting, areBlocked] = [waiting.length > 1, blocked.length > 1];
  const where =
    code === "partners_behind" ? "darunter" : code === "partners_in_front" ? "darauf" : "darauf oder darunter";
  // The adjective comes with its weak ending in the singular, and adds "n" in the plural.
  const partners = (adjective: string) =>
    areBlocked
      ? `Die ${adjective}n ${many(value)}, ${shorts(blocked)}, liegen ${where}`
      : `${byGender(value, "Der", "Die", "Das")} ${adjective} ${one(value)}, ${shorts(blocked)}, liegt ${where}`;
  if (reachable) {
    const without = needed.length ? ` ohne ${shorts(needed)}` : "";
    const few = reachable === 1 ? byGender(value, "einen", "eine", "eins") : count(reachable);
    return `${shorts(waiting)} brauchen ${count(waiting.length)} ${many(value)}, erreichen${without} aber nur ${few}: ${partners("andere")}.`;
  }
  return needed.length
    ? `${shorts(waiting)} ${areWaiting ? "hätten" : "hätte"} ${shorts(needed)} gebraucht: ${partners("übrige")}.`
    : `${shorts(waiting)} ${areWaiting ? "finden" : "findet"} nie einen Partner: ${partners("einzige")}.`;
}

export function reason(why: Reason): string {
  if (why.proof) return proof(why.proof);
  const [a, b, c] = why.cards.map(short);
  const [all, value] = [shorts(why.cards), cardValue(why.cards[0] ?? "")];
  const [can, bother] = why.cards.length > 1 ? ["können", "stören"] : ["kann", "stört"];
  const withArticle = (worth: number) => `${byGender(worth, "einen", "eine", "ein")} ${accusative(worth)}`;
  const sentences: Record<Exclude<ReasonCode, "loses">, string> = {
    only_move: "Gerade lässt sich nichts abräumen.",
    free_king: "Er muss ohnehin weg und stört nur.",
    two_at_once: "Das räumt zwei Pyramidenkarten in einem Zug ab.",
    uncovers: `Das legt ${shorts(why.cards.slice(1))} frei.`,
    takes_card: `${b} ist gerade frei und hier gut eingesetzt.`,
    clears_piles: "So kommst du an andere Stapelkarten.",
    takes_goal_card: `${a} ist eine der Karten, die du jagst.`,
    earns_points: `Das bringt ${format.plural(why.count, { one: "# Punkt", other: "# Punkte" })}.`,
    nothing_worth_taking: "Was jetzt ginge, bleibt besser liegen.",

    missed_pair: why.count
      ? `${a} passt sofort zu ${b}, ohne auf noch ${withArticle(value)} zu warten.`
      : `${a} passt zu ${b}, und im Stapel ist sonst ${byGender(value, "kein", "keine", "kein")} ${one(value)}.`,
    missed_chain: `Sind erst andere Karten weg, passt ${a} ohne Ziehen zu ${b}.`,
    missed_discard: `${all} ${can} sofort weg und ${bother} sonst später.`,
    needless_discard: `${all} zu nehmen bringt dich nicht weiter.`,
    needless_draw: "Das Spiel geht auch ohne den Stapel auf.",
    better_partner: `${a} passt besser zu ${b}: So kommst du an ${c}.`,
    pair_in_pyramid: `${a} passt besser zu ${b}: zwei Pyramidenkarten, ein Zug.`,
    keep_card: `Heb ${a} besser für ${b} auf.`,
    keep_for_pile: `Räum mit ${a} besser ${b} aus dem Weg.`,
    keep_for_unseen: `Heb ${a} besser für ${withArticle(13 - value)} aus dem Stapel auf.`,
    missed_for_goal: `${all} ${can} sofort weg: der kürzeste Weg zum Ziel.`,
    off_goal: `Lass ${all} liegen, so bist du eher am Ziel.`,
    wrong_order: "Dieses Paar kann warten, der andere Zug nicht.",
    detour: "Was du ab hier gespielt hast, hast du zurückgenommen. Die Züge zählen trotzdem.",
    bad_luck: "Der Zug war gut. Schuld war nur die Reihenfolge von Karten, die du nicht kanntest.",
  };
  return why.code === "loses" ? "" : sentences[why.code];
}
