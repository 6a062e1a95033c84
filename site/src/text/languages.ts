type First = typeof import("./en/first");
type Later = typeof import("./en/later");

/** English sets the shape, so the type check fails for a translation that lacks an entry or mistakes one. */
export type Catalogue = First & Later;

interface Words {
  /** In its own words. */
  name: string;
  first(): Promise<First>;
  later(): Promise<Later>;
}

/** The build makes one file of each import here, which is fetched only if its language is chosen. */
export const languages = {
  en: { name: "English", first: () => import("./en/first"), later: () => import("./en/later") },
  es: { name: "Español", first: () => import("./es/first"), later: () => import("./es/later") },
  pt: { name: "Português", first: () => import("./pt/first"), later: () => import("./pt/later") },
  fr: { name: "Français", first: () => import("./fr/first"), later: () => import("./fr/later") },
  de: { name: "Deutsch", first: () => import("./de/first"), later: () => import("./de/later") },
  ja: { name: "日本語", first: () => import("./ja/first"), later: () => import("./ja/later") },
} satisfies Record<string, Words>;

export type Language = keyof typeof languages;

export const allLanguages = Object.keys(languages) as Language[];

/** The one that the player has chosen, or else the first of the browser's that there is. */
export function languageFor(chosen: string, browsers: readonly string[]): Language {
  const codes = [chosen, ...browsers].map((tag) => tag.split("-")[0]?.toLowerCase());
  return codes.find((code): code is Language => allLanguages.includes(code as Language)) ?? "en";
}

export async function catalogueOf(language: Language): Promise<Catalogue> {
  const { first, later }: Words = languages[language];
  const [forTable, forDialogs] = await Promise.all([first(), later()]);
  return { ...forTable, ...forDialogs };
}
