import { allLanguages, type Catalogue, catalogueOf, type Language, languages } from "./languages";

/**
 * Every word that the game shows or announces, in the page's language. An entry is a whole sentence or label, or a
 * function that makes one: code never joins entries, because another language would join them differently.
 *
 * The page fills it before it draws anything, and again before it opens a dialog.
 */
export const text = {} as Catalogue;

/** Loads the table's words, and gives their language. Offline, that may have to be the one that was last used. */
export async function loadFirstWords(wanted: Language): Promise<Language> {
  for (const language of new Set([wanted, ...allLanguages])) {
    const words = await languages[language].first().catch(() => undefined);
    Object.assign(text, words);
    if (words) return language;
  }
  throw new Error("no language could be fetched");
}

export async function loadAllWords(language: Language): Promise<void> {
  Object.assign(text, await catalogueOf(language));
}
