import { en } from "./en/en";

/** English sets the shape, so the type check fails for a translation that lacks an entry or mistakes one. */
export type Catalogue = typeof en;

/** Each is named in its own words. English is built in, and the others are fetched only when they are chosen. */
export const languages = {
  en: { name: "English", load: async (): Promise<Catalogue> => en },
  es: { name: "Español", load: async () => (await import("./es/es")).es },
  pt: { name: "Português", load: async () => (await import("./pt/pt")).pt },
  fr: { name: "Français", load: async () => (await import("./fr/fr")).fr },
  de: { name: "Deutsch", load: async () => (await import("./de/de")).de },
  ja: { name: "日本語", load: async () => (await import("./ja/ja")).ja },
};

export type Language = keyof typeof languages;

export const allLanguages = Object.keys(languages) as Language[];

/** The one that the player has chosen, or else the first of the browser's that there is. */
export function languageFor(chosen: string, browsers: readonly string[]): Language {
  const codes = [chosen, ...browsers].map((tag) => tag.split("-")[0]?.toLowerCase());
  return codes.find((code): code is Language => allLanguages.includes(code as Language)) ?? "en";
}
