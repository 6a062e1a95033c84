import type { SolverWords } from "./en/solver";
import type { Language } from "./languages";

/** The words that only /solver has. The game fetches none of them. That page fills this, as it does `text`. */
export const words = {} as SolverWords;

export const solverWordsIn: Record<Language, () => Promise<{ solver: SolverWords }>> = {
  en: () => import("./en/solver"),
  es: () => import("./es/solver"),
  pt: () => import("./pt/solver"),
  fr: () => import("./fr/solver"),
  de: () => import("./de/solver"),
  ja: () => import("./ja/solver"),
};

export async function loadSolverWords(language: Language): Promise<void> {
  Object.assign(words, (await solverWordsIn[language]()).solver);
}
