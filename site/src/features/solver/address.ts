// The page's address holds all that is on it, so that a reload, a second tab and a link each need nothing else.
import { pyramidSize } from "../../engine/cards";
import { isRules } from "../../engine/rules";
import { blank, blankSheet, deckSize, partsAt, roomIn, type Sheet, type Stage } from "./sheet";
import { placesOf, type Step } from "./step";

export interface Work {
  sheet: Sheet;
  /** The steps that have been played. */
  done: Step[];
  /** The page shows the steps, and not the pad that enters the cards. */
  isSolving: boolean;
}

/** Far more than any game has. */
const mostSteps = 500;

const stepText = ({ move, times, named, isOwn }: Step) =>
  `${isOwn ? "x" : ""}${move}${times > 1 ? times : ""}${named ? `n${named}` : ""}`;

/** The rules come last, as a chat app would leave a last "-" out of the link. */
export function queryOf({ sheet, done, isSolving }: Work): string {
  const fields = {
    ...Object.fromEntries(partsAt[sheet.stage].map((part) => [part, sheet[part].join("").replace(/x+$/, "")])),
    stage: sheet.stage !== "dealt" && sheet.stage,
    pass: sheet.pass > 1 && sheet.pass,
    done: done.map(stepText).join("."),
    view: isSolving && "steps",
    goal: sheet.goal,
    rules: sheet.rules,
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  return `?${given.map(([name, value]) => `${name}=${value}`).join("&")}`;
}

function stepIn(typed: string): Step | undefined {
  const [whole, own, draw, times, other = "", named] =
    typed.match(/^(x)?(?:(D)([1-9]\d?)?|(R|\d\d?(?:-\d\d?)?))?(?:n([A2-9TJQK]))?$/) ?? [];
  const step = { move: draw ?? other, times: Number(times ?? 1), named, isOwn: !!own };
  return whole && (step.move || named) && placesOf(step).every((place) => place < deckSize) ? step : undefined;
}

export function isGoal(goal: string): boolean {
  const points = Number(goal.match(/^score:(\d+)$/)?.[1]);
  return /^(cards:[A2-9TJQK](:[1-4]|:max)?|score:max)$/.test(goal) || (points >= 5 && points <= 1290);
}

/** Gives nothing for a query that the page cannot have written. */
export function workIn(query: string): Work | undefined {
  const fields = new URLSearchParams(query);
  const field = (name: string, otherwise = "") => fields.get(name) ?? otherwise;
  const [rules, goal, stage] = [field("rules", blankSheet().rules), field("goal"), field("stage", "dealt")];
  if (!isRules(rules) || (goal && !isGoal(goal)) || !Object.hasOwn(partsAt, stage)) return;
  const sheet = { ...blankSheet({ rules, goal: goal || undefined }), stage: stage as Stage };
  sheet.pass = Number(field("pass", "1"));
  for (const part of partsAt[sheet.stage]) {
    const [cards, isPyramid] = [field(part), part === "pyramid"];
    if (cards.length > roomIn[part] || (isPyramid ? /[^A2-9TJQKx-]/ : /[^A2-9TJQK]/).test(cards)) return;
    sheet[part] = [...cards.padEnd(isPyramid ? pyramidSize : 0, blank)];
  }
  const done = field("done").split(".", mostSteps).filter(Boolean).map(stepIn);
  if (!Number.isSafeInteger(sheet.pass) || sheet.pass < 1 || !done.every((step) => !!step)) return;
  return { sheet, done, isSolving: field("view") === "steps" };
}

/** Whether a query says anything of a game, as one that only tells where a visitor came from does not. */
export function hasWork(query: string): boolean {
  return /[?&](pyramid|rules)=/.test(query);
}
