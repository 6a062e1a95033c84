import { formatsFor } from "../formats";

export const format = formatsFor("es");

export const nMoves = (n: number) => format.plural(n, { one: "# jugada", other: "# jugadas" });
export const nCards = (n: number) => format.plural(n, { one: "# carta", other: "# cartas" });
export const nPoints = (n: number) => format.plural(n, { one: "# punto", other: "# puntos" });
export const nDays = (n: number) => format.plural(n, { one: "# día", other: "# días" });
export const cardsRemain = (n: number) => format.plural(n, { one: "Queda # carta", other: "Quedan # cartas" });

export const againstPar = (moves: number, par: number) =>
  moves > par ? `${format.number(moves - par)} sobre el par` : "en el par";

export const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

export const facts = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" · ");
