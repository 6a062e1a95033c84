import { formatsFor } from "../formats";

export const format = formatsFor("en-GB");

export const nMoves = (n: number) => format.plural(n, { one: "# move", other: "# moves" });
export const nCards = (n: number) => format.plural(n, { one: "# card", other: "# cards" });

export const againstPar = (moves: number, par: number) =>
  moves > par ? `${format.number(moves - par)} over par` : "at par";

/** Short facts on one line. */
export const facts = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" · ");
