// What the player has entered of their game. Cards are ranks alone, as no rule looks at a suit.
import { pyramidSize, ranks } from "../../engine/cards";
import { type Rules, ruleSets } from "../../engine/rules";
import type { Laid, Position } from "../../engine/types";

export type Part = "pyramid" | "waste" | "stock" | "gone";

/**
 * What the cards that are not entered are. Just after the deal they are the stock's unseen ones. In a game under way
 * they are gone if the stock is `known`, and otherwise those that are gone are entered too.
 */
export type Stage = "dealt" | "known" | "unseen";

export interface Sheet extends Record<Part, string[]> {
  stage: Stage;
  pass: number;
  rules: Rules;
  /** It may end in ":max". With none, it is to clear the pyramid. */
  goal?: string;
}

export interface Place {
  part: Part;
  index: number;
}

/** These stand in the pyramid for a card that is gone, and for one that is still to be entered. */
export const [gap, blank] = ["-", "x"];

export const deckSize = 52;

export const partsAt: Record<Stage, Part[]> = {
  dealt: ["pyramid", "stock"],
  known: ["pyramid", "waste", "stock"],
  unseen: ["pyramid", "waste", "stock", "gone"],
};

export const roomIn: Record<Part, number> = { pyramid: pyramidSize, waste: 24, stock: 24, gone: deckSize };

/** Most who come are playing Microsoft's game. */
export function blankSheet({ rules, goal }: Pick<Sheet, "rules" | "goal"> = { rules: "three-pass" }): Sheet {
  const pyramid = Array(pyramidSize).fill(blank);
  return { pyramid, waste: [], stock: [], gone: [], stage: "dealt", pass: 1, rules, goal };
}

export function isRank(entry: string | undefined): boolean {
  return entry?.length === 1 && ranks.includes(entry);
}

/** A part that the stage does not have is kept, in case the player changes back, and counts for nothing. */
function cardsIn(sheet: Sheet, part: Part): string[] {
  return partsAt[sheet.stage].includes(part) ? sheet[part] : [];
}

/** The ranks of the cards that are not entered, each as often as it is missing. */
export function ranksLeft(sheet: Sheet): string[] {
  const entered = partsAt[sheet.stage].flatMap((part) => sheet[part]);
  return [...ranks].flatMap((rank) =>
    Array(Math.max(0, 4 - entered.filter((each) => each === rank).length)).fill(rank),
  );
}

export function isBlank(sheet: Sheet): boolean {
  return partsAt[sheet.stage].every((part) => sheet[part].every((entry) => entry === blank));
}

/** Only once the whole stock has been seen can a pass be a later one, and only with a limit does it matter. */
export function passesToChoose({ stage, rules }: Sheet): number {
  return stage === "known" ? ruleSets[rules].passes : 0;
}

/** `named` are the stock's cards that have turned up since. The last rank that is left needs no asking for. */
export function positionOf(sheet: Sheet, named: string[] = []): Position {
  const stock = [...sheet.stock, ...named];
  const unseen = sheet.stage === "known" ? [] : ranksLeft({ ...sheet, stock });
  return {
    pyramid: sheet.pyramid,
    waste: cardsIn(sheet, "waste"),
    stock: [...stock, ...(new Set(unseen).size === 1 ? unseen : unseen.map(() => "?"))],
    gone: cardsIn(sheet, "gone"),
    pass: passesToChoose(sheet) > 1 ? sheet.pass : 1,
  };
}

/** The sheet of a position that the engine has accepted. */
export function sheetOf(position: Laid["position"], { rules, goal }: Sheet): Sheet {
  const ranksIn = (part: Part) => (position[part] ?? []).flatMap((card) => (card === "?" ? [] : card.charAt(0)));
  const [pyramid, waste, stock, gone] = [ranksIn("pyramid"), ranksIn("waste"), ranksIn("stock"), ranksIn("gone")];
  const isDealt = !pyramid.includes(gap) && position.stock.length === roomIn.stock && position.pass === 1;
  const stage = isDealt ? "dealt" : position.stock.includes("?") ? "unseen" : "known";
  return { pyramid, waste, stock, gone, stage, pass: position.pass, rules, goal };
}
