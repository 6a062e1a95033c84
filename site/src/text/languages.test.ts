import { expect, test } from "vitest";
import { allLanguages, catalogueOf, languageFor } from "./languages";

test.each([
  ["auto", ["pt-BR", "en"], "pt"],
  ["auto", ["nl", "DE-ch", "en"], "de"],
  ["auto", ["nl"], "en"],
  ["ja", ["de"], "ja"],
  ["one that has gone", ["fr-CA"], "fr"],
])("with %s chosen, a browser that asks for %j gets %s", (chosen, browsers, language) => {
  expect(languageFor(chosen, browsers)).toBe(language);
});

/** The types cannot say how long a list is, or that a sentence is not blank. */
function outline(entry) {
  if (typeof entry === "object")
    return Object.fromEntries(Object.entries(entry).map(([key, each]) => [key, outline(each)]));
  return entry === "" ? "blank" : typeof entry;
}

test.each(allLanguages.slice(1))("%s has every entry that English has", async (code) => {
  const [words, english] = [await catalogueOf(code), await catalogueOf("en")];
  expect(outline(words)).toEqual(outline(english));
  expect(words.help.questions(67)).toHaveLength(english.help.questions(67).length);
});
