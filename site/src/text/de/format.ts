import { formatsFor } from "../formats";

// A short date may end in a full stop ("25. Dez."), so no sentence ends with one.
export const format = formatsFor("de-DE");

export const nMoves = (n: number) => format.plural(n, { one: "# Zug", other: "# Züge" });
/** After "in" and "nach". */
export const nMovesDative = (n: number) => format.plural(n, { one: "# Zug", other: "# Zügen" });
export const nCards = (n: number) => format.plural(n, { one: "# Karte", other: "# Karten" });
export const nDays = (n: number) => format.plural(n, { one: "# Tag", other: "# Tage" });

export const againstPar = (moves: number, par: number) =>
  moves > par ? `${format.number(moves - par)} über Par` : "genau Par";

export const facts = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" · ");
