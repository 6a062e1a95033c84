import { en } from "./en/en";
import { type Catalogue, type Language, languages } from "./languages";

/** Every word that the game shows or announces, in the page's language. That is set once, before anything is drawn. */
export const text: Catalogue = { ...en };

/** Gives the language that the page then speaks: English, if the other cannot be fetched. */
export async function speak(language: Language): Promise<Language> {
  const words = await languages[language].load().catch(() => undefined);
  Object.assign(text, words);
  return words ? language : "en";
}
