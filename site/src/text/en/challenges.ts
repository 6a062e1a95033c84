import { cardValue } from "../../engine/cards";
import { goalSize, isPartHunt, rankHunted } from "../../engine/goal";
import type { Rules } from "../../engine/rules";
import { rich } from "../formats";
import type { Named, Score, Terms } from "../types";
import { cards } from "./cards";
import { facts, format, nCards, nMoves } from "./format";

const { moment, number, plural } = format;

export const ruleSets: Record<Rules, { name: string; summary: string }> = {
  classic: { name: "Classic", summary: "Go through the stock as often as you like." },
  "parent-pair": { name: "Parent pair", summary: "A card also pairs with one that it alone still covers." },
  "one-pass": { name: "One pass", summary: "A single trip through the stock." },
  "three-pass": { name: "Three passes", summary: "The top of the stock is in play too." },
};

const nPoints = (n: number) => plural(n, { one: "# point", other: "# points" });
const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);
/** The value of the rank that a goal hunts, or 0 for a goal of points. */
const hunted = (goal: string) => cardValue(rankHunted(goal) ?? "?");
const someOf = (goal: string) => `${goalSize(goal)} of the four ${cards.many(hunted(goal))}`;

/** What a game that was not won lacked, such as "5 cards left" or "40 points to go". */
export function shortfall({ cardsLeft, goal, lacking = 0 }: Score): string {
  if (!goal) return `${nCards(cardsLeft)} left`;
  const value = hunted(goal);
  return value
    ? `${lacking} ${lacking === 1 ? cards.one(value) : cards.many(value)} to go`
    : `${nPoints(lacking)} to go`;
}

export const goals = {
  goal: "Goal",
  kinds: { clear: "Clear it", cards: "Card hunt", score: "Points" },
  rankToHunt: "Take off all four",
  rank: (value: number) => capital(cards.many(value)),
  pointsToEarn: "Points to earn",
  pointsDetail: "5 for a pair or a king, and 25 to 500 for each row. 1,290 is the most.",
  badPoints: "The points must be a whole number from 5 to 1,290.",
  name(goal: string): string {
    if (isPartHunt(goal)) return someOf(goal);
    return hunted(goal) ? `Four ${cards.many(hunted(goal))}` : nPoints(goalSize(goal));
  },
  /** The label of the table's counter, and its figure. */
  counter: (goal: string) => (hunted(goal) ? capital(cards.many(hunted(goal))) : "Points"),
  progress: (done: number, size: number) => `${done}/${size}`,
  toGo: (goal: string, lacking: number) =>
    `${shortfall({ outcome: "resigned", moves: 0, cardsLeft: 0, goal, lacking })}.`,
  reached: "Goal reached",
  /** It must fit in two lines under the board. */
  brief({ rules, goal }: Terms): string {
    const twists = {
      classic: "",
      "parent-pair": "A card pairs with one that it alone covers.",
      "one-pass": "You get one pass.",
      "three-pass": "Three passes, and the stock’s top is in play.",
    };
    if (!goal) return `Clear the pyramid. ${twists[rules]}`.trim();
    if (isPartHunt(goal)) return `Take off any ${someOf(goal)}. ${twists[rules]}`.trim();
    if (hunted(goal))
      return `Take off all four ${cards.many(hunted(goal))}, wherever they lie. ${twists[rules]}`.trim();
    return `Earn ${nPoints(goalSize(goal))}: 5 a pair, and more for each row. ${twists[rules]}`.trim();
  },
};

function title({ kind, name, date, deal }: Omit<Named, "rules">): string {
  if (kind === "bonus") return facts("Bonus", format.shortDate(date));
  return name || facts(kind === "event" ? "Event" : "Challenge", !!deal && `Deal ${deal}`);
}

const terms = ({ rules, goal }: Terms) => facts(ruleSets[rules].name, goal && goals.name(goal));

export const challenges = {
  title,
  terms,
  heading: (challenge: Named) => facts(title(challenge), terms(challenge)),
  about: (challenge: Terms & { par: number; closesAt: string }, isClosed: boolean) =>
    facts(terms(challenge), `Par ${challenge.par}`, isClosed ? "Closed" : `Closes ${moment(challenge.closesAt)}`),
  play: "Play",
  open: "Open the game",
  copyLink: "Copy link",
  playBonus: "Play the bonus",

  mine: "Challenges",
  none: "Finish a free game and choose Challenge a friend. Those that you send or play are listed here.",
  opens: (at: string) => `Opens ${moment(at)}`,
  toPlay: (close: string) => `To play by ${moment(close)}`,
  missed: "Closed, and not played",
  yours: (score: string, rank?: number) => facts(`You: ${score}`, !!rank && `rank ${number(rank)}`),
  /** `others` counts those who are named too. */
  answeredBy(names: string[], others: number): string {
    if (!names.length) return "Nobody else has played yet";
    const rest = others > names.length ? [`${number(others - names.length)} more`] : [];
    return `Played by ${format.list([...names, ...rest])}`;
  },

  challengeFriend: "Challenge a friend",
  pitch: (close: string) =>
    `Whoever has this link can play the same cards until ${moment(close)}, and then watch your game.`,
  saysAssisted: "Your game is marked as assisted.",
  link: "Link",
  findAgain: "See who has answered under Friends, in the menu.",
  dare: (score: Score, isAssisted: boolean) =>
    score.outcome === "won"
      ? `I won this game of Pyramid in ${nMoves(score.moves)}${isAssisted ? " (assisted)" : ""}. Can you beat it?`
      : `This game of Pyramid beat me, with ${shortfall(score)}. Can you win it?`,
  from<T>(name: T, score?: Score & { assisted?: boolean }): (T | string)[] {
    if (score?.outcome !== "won") return rich`${name} challenges you to win this game.`;
    return rich<
      T | string
    >`${name} challenges you to beat ${nMoves(score.moves)}${score.assisted ? " (assisted)" : ""}.`;
  },
  playElsewhere: "I already play elsewhere",
  hasClosed: "This challenge has closed. You can still play it, unranked.",

  notOpen: "This challenge is still to come.",
  noSuchTitle: "No such challenge",
  noSuch: "The link may be incomplete. A league’s event shows only to its members.",
  notAtHand: "That challenge is not at hand",
  preceded: "You already had a result in that challenge, and the first one stands.",
  refused: (why: string) => `Your result in a challenge was refused. ${why}`,
};
