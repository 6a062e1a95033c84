import { formatsFor, type Plurals } from "../formats";

const intl = formatsFor("pt-BR");

export const format = {
  ...intl,
  /** `Intl` takes 0 as singular, but Brazilians write "0 jogadas". */
  plural: (n: number, forms: Plurals) => intl.plural(n, n === 0 ? { other: forms.other } : forms),
  /** "25 dez" rather than "25 de dez.", whose stop would double at the end of a sentence. */
  shortDate: (date: string) => intl.shortDate(date).replace(" de ", " ").replace(".", ""),
};

export const nMoves = (n: number) => format.plural(n, { one: "# jogada", other: "# jogadas" });
export const nCards = (n: number) => format.plural(n, { one: "# carta", other: "# cartas" });
export const nDays = (n: number) => format.plural(n, { one: "# dia", other: "# dias" });
export const nPoints = (n: number) => format.plural(n, { one: "# ponto", other: "# pontos" });
export const nLeft = (n: number) => format.plural(n, { one: "resta # carta", other: "restam # cartas" });

// "Par" is kept for the golf sense, so a pair of cards is always "dupla".
export const againstPar = (moves: number, par: number) =>
  moves > par ? `${format.number(moves - par)} acima do par` : "no par";

export const capital = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

export const facts = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" · ");
