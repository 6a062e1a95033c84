import { formatsFor } from "../formats";

export const format = formatsFor("ja-JP");

export const nMoves = (n: number) => `${format.number(n)}手`;
export const nCards = (n: number) => `${format.number(n)}枚`;

export const againstPar = (moves: number, par: number) =>
  moves > par ? `パー+${format.number(moves - par)}` : "パー達成";

export const facts = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" · ");
