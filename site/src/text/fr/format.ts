import { formatsFor } from "../formats";

const base = formatsFor("fr-FR");

/** The first of a month is an ordinal, which `Intl` does not write. */
const withFirst = (date: string) => date.replace(/^1(?=\s)/, "1er");

export const format = {
  ...base,
  shortDate: (date: string) => withFirst(base.shortDate(date)),
  longDate: (date: string) => withFirst(base.longDate(date)),
  moment: (at: string | number) => withFirst(base.moment(at)),
};

export const nMoves = (n: number) => format.plural(n, { one: "# coup", other: "# coups" });
export const nCards = (n: number) => format.plural(n, { one: "# carte", other: "# cartes" });
export const nCardsLeft = (n: number) => format.plural(n, { one: "# carte restante", other: "# cartes restantes" });
export const nDays = (n: number) => format.plural(n, { one: "# jour", other: "# jours" });
export const nPoints = (n: number) => format.plural(n, { one: "# point", other: "# points" });

export const againstPar = (moves: number, par: number) =>
  moves > par ? `${format.number(moves - par)} au-dessus du par` : "dans le par";

export const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

export const facts = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" · ");
