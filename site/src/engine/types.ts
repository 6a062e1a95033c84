// The shapes that site/wasm gives.
import type { Card, Move } from "./cards";
import type { Rules } from "./rules";

/** The cards, in canonical text, and the rules and the goal that they are played with. */
export interface Deal {
  deck: string;
  rules: Rules;
  /** Such as "cards:7", "cards:7:2" or "score:900". With none, it is to clear the pyramid. */
  goal?: string;
}

/** A deal and its moves. */
export interface Game extends Deal {
  log: string;
}

/** How a game stands. Piles are in dealing order: the stock's top is first and the waste's top is last. */
export interface View {
  status: "playing" | "blocked" | "won";
  moves: number;
  cardsLeft: number;
  canUndo: boolean;
  pass: number;
  pyramid: Card[];
  open: Card[];
  stock: Card[];
  waste: Card[];
  /** Every legal move but undo and restart. */
  legal: Move[];
}

/** Why the engine refuses a move. */
export interface Illegal {
  /** The move's number in the log, from 1. */
  at: number;
  /** One of the codes in docs/playing/rules.md. */
  reason: string;
  /** The card at fault, and those that lie on it. */
  card?: Card;
  by?: Card[];
  /** What a wrong pair adds up to. */
  sum?: number;
}

/** An entry of a deck or a log that cannot be read: its number, and where it starts. */
export interface BadEntry {
  text: string;
  at: number;
  line: number;
  column: number;
}

export type BadLog = ({ reason: "not_a_move" } & BadEntry) | { reason: "too_long" };

export type ParsedLog = { log: string } | { refusal: BadLog };

/** Why the engine cannot read a deck. */
export type BadDeck =
  | ({ reason: "not_a_card" } & BadEntry)
  | { reason: "wrong_cards"; count: number; missing: Card[]; repeated: Card[] }
  | { reason: "too_long" }
  | { reason: "empty" };

/** What the view leaves out. It is not stored, so it is unknown until the engine has loaded. */
export interface Progress {
  /** The cards or the points that the goal still needs. */
  lacking: number;
  /** The stock's cards that have ever been face up, in dealing order. */
  seen: Card[];
}

/** With `illegal`, the view is the one before that move. */
export interface Replay {
  view: View;
  progress: Progress;
  illegal?: Illegal;
}

export type Outcome = "winnable" | "unwinnable" | "unknown";

export interface Hint {
  outcome: Outcome;
  move: Move;
  movesToWin: number;
  undos: number;
  undosUnknown: boolean;
}

export interface Mistake {
  at: number;
  move: Move;
  better: Move;
  cost: number;
  lost: boolean;
  undone: boolean;
  /** A detour has none. */
  reason?: Reason;
}

type GoalProofCode = "pyramid_gone" | "too_few_points" | "too_few_partners" | "too_few_cards";

/** Why some cards can no longer all be paired. engine/solver/why explains the codes. */
export interface Proof {
  code: "partners_behind" | "partners_in_front" | "partners_in_line" | "deadlock" | "out_of_passes" | GoalProofCode;
  /** The cards that the proof is about. */
  cards: Card[];
  /** Cards of one rank, and those of their partners that they cannot reach. */
  stuck: Card[];
  blocked: Card[];
  /** Those of `blocked` that cover all the stuck cards, and those that lie behind them all. */
  inFront: Card[];
  behind: Card[];
  /** How many partners they can reach. */
  reachable: number;
  /** The partner that the losing move spent, if it did. */
  needed: Card[];
}

export type ReasonCode =
  | "only_move"
  | "free_king"
  | "two_at_once"
  | "uncovers"
  | "takes_card"
  | "clears_piles"
  | "takes_goal_card"
  | "earns_points"
  | "nothing_worth_taking"
  | "missed_pair"
  | "missed_chain"
  | "missed_discard"
  | "needless_discard"
  | "needless_draw"
  | "better_partner"
  | "pair_in_pyramid"
  | "keep_card"
  | "keep_for_pile"
  | "keep_for_unseen"
  | "missed_for_goal"
  | "off_goal"
  | "wrong_order"
  | "detour"
  | "bad_luck"
  | "loses";

/** The codes whose sentences need nothing but the reason's own cards and count. */
export type WordedReason = Exclude<ReasonCode, "loses" | "nothing_worth_taking" | "detour" | "bad_luck">;

/** Why a move is good, or was not. What `cards` and `count` mean depends on the code. */
export interface Reason {
  code: ReasonCode;
  cards: Card[];
  count: number;
  proof?: Proof;
  /** With "nothing_worth_taking", why not to take `cards`. */
  against?: Reason;
}

export interface Loss {
  outcome: Outcome;
  /** The number of the move that lost, or 0 if the deal cannot be won. */
  at: number;
  move: Move;
  /** The entries that lead back to just before that move, and how many they are. */
  wayBack: string;
  price: number;
  restart: boolean;
  why?: Proof;
}

/** The *fair* searches use nothing that the player has not seen. */
export interface FairHint {
  outcome: Outcome;
  move: Move;
  reason?: Reason;
  /** A removal that is on offer, and clearly worse. */
  avoid?: { move: Move; reason: Reason };
}

export interface Choice {
  at: number;
  move: Move;
  better: Move;
  /** The chance of winning that it gave up, and the moves that it was expected to cost. */
  risk: number;
  regret: number;
}

export interface Moment extends Choice {
  reason: Reason;
}

export interface Review {
  /** The search ran out of room. Then only `mistakes` and `choices` hold, as far as they go. */
  incomplete?: true;
  winnable: boolean;
  par: number;
  /** The number of the move that lost, or 0 if none did. */
  lostAt: number;
  why?: Proof;
  /** With hindsight. */
  mistakes: Mistake[];
  /** The rest is fair. */
  skill: number;
  /** It is false of a game with too few choices, whose skill means nothing. */
  hasSkill: boolean;
  choices: Choice[];
  moments: Moment[];
  /** In a win, these three add up to the moves over par. */
  slipCost?: number;
  luckCost?: number;
  detourCost?: number;
}

/** The coach's own game, played without seeing the stock. */
export interface BlindGame {
  incomplete?: true;
  won: boolean;
  moves: number;
  log: string;
}

/** Cards all have suits, or are all ranks alone. docs/playing/rules.md has the rest. */
export interface Position {
  /** 28 places from the apex, with "-" for a card that is gone. */
  pyramid: string[];
  waste?: string[];
  /** "?" is a card not yet seen. */
  stock?: string[];
  gone?: string[];
  pass?: number;
}

/** A position, or a text that was pasted for one, and the moves made since. The goal may end in ":max". */
export interface Puzzle extends Omit<Game, "deck"> {
  position: Position | string;
}

/** Why a position cannot be read, or cannot exist. A field that does not apply is "" or 0. */
export interface BadPosition {
  reason:
    | "not_a_card"
    | "mixed_suits"
    | "bad_part"
    | "bad_pass"
    | "pyramid_size"
    | "misplaced"
    | "after_unseen"
    | "repeated"
    | "covered"
    | "too_many_cards"
    | "too_few_cards"
    | "gone_unknown"
    | "unpaired"
    | "too_long";
  part: keyof Position | "";
  /** The entry's number in its part, from 1. */
  at: number;
  text: string;
  count: number;
}

/** A position after its log. Its cards have suits, which are handed out if they were not given. */
export interface Laid extends Replay {
  /** One from which the position could have come, so that a board can place its cards. */
  deck: string;
  /** The cards that stand in for the "?" in `deck` and `view`. Their order means nothing. */
  unseen: Card[];
  /** One of them lies face up, and no move is legal until it is named. */
  turnsUp: boolean;
  points: number;
  /** As it was given: with "?", and with ranks alone if it had no suits. */
  position: Position & Required<Omit<Position, "gone">>;
}

/** How to go on from a position. */
export interface Steps {
  /** The search ran out of room, and nothing else holds. */
  incomplete?: true;
  /** With unseen cards: for some order of them. */
  winnable: boolean;
  /** A shortest win, of `par` moves. With unseen cards: the fair coach's moves, and there is no `par`. */
  log: string;
  par?: number;
  /** How many cards are unseen, and whether the log ends by turning one up. */
  unseen?: number;
  turnsUp?: boolean;
  why?: Proof;
  /** For a goal that ends in ":max", the cards or the points that can be had, with those that are off. */
  most?: number;
}

/** The ways in which a classic game is lost. */
export type Pattern = "partners_behind" | "partners_in_front" | "partners_in_line" | "deadlock";

/** An endless run of drills. With no pattern or no level, from 1 to 5, it has a mix. */
export interface Series {
  /** A whole number, and not negative. */
  seed: number;
  pattern?: Pattern;
  level?: number;
}

/** `log` leads from the deal of `deck`, under classic rules, to where `move` is on offer. */
interface Offer {
  deck: string;
  log: string;
  move: Move;
  level: number;
  /** The trap's, or that of the trap which a safe pair resembles. */
  pattern: Pattern;
}

export interface Trap extends Offer {
  trap: true;
  why: Proof;
  /** Each of these is a right answer to "which card does it strand?". */
  strands: Card[];
}

export interface SafePair extends Offer {
  trap: false;
  /** How a win then takes off the cards that looked stranded. */
  pairs: Move[];
}

export type Drill = Trap | SafePair;

/** A small trap, and the two or three pairs to take instead. */
export interface Lesson extends Trap {
  line: Move[];
}

/** The searches of a game, which belong in a worker. */
export interface Searches {
  winnable: { outcome: Outcome };
  hint: Hint;
  review: Review;
  loss: Loss;
  fairHint: FairHint;
  blind: BlindGame;
  /** It takes a position's text as the deck, and tells of positions examined. See position.ts. */
  steps: Steps;
  grade: { grade: number };
  lossDrill: { drill?: Trap };
}

export interface Failure {
  error: string;
}

/** Is told how far a long search has got, from 0 to 1. */
export type OnProgress = (share: number) => void;

type GameCall<Answer> = (deck: string, rules: Rules, log: string, goal?: string, tell?: OnProgress) => Answer | Failure;

export type Exports = {
  parseDeck(text: string): { deck: string } | { refusal: BadDeck };
  parseGoal(text: string): { goal: string } | Failure;
  parseLog(text: string): ParsedLog;
  pyramidKey(deck: string): string | Failure;
  replay: GameCall<Replay>;
  lay: GameCall<Laid | { refusal: BadPosition }>;
  comesFrom(position: string, deck: string): boolean | Failure;
  drill(seed: number, number: number, pattern: Pattern | "", level: number): Drill | Failure;
  lesson(pattern: Pattern): Lesson | Failure;
} & { [Name in keyof Searches]: GameCall<Searches[Name]> };
