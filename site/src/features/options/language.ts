import { type Child, h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { allLanguages, catalogueOf, languageFor, languages } from "../../text/languages";
import { text } from "../../text/text";
import { note } from "../../ui/blocks";
import { field } from "../../ui/forms";
import { Tasks } from "../../ui/tasks";

/** The page reloads in the new language. Every game is in its save. */
export function languageChoice({ settings }: Needs<"settings">): Child {
  const [words, tasks, chosen] = [text.options, new Tasks(), settings.get().language];
  const onchange = tasks.of(async () => {
    const language = select.value;
    await catalogueOf(languageFor(language, navigator.languages)).catch(() => {
      select.value = chosen;
      throw new Error(words.languageMissing);
    });
    settings.change({ language });
    location.reload();
  });
  const options = [
    h("option", { value: "auto" }, words.browserLanguage),
    allLanguages.map((code) =>
      h("option", { value: code, lang: code, selected: code === chosen }, languages[code].name),
    ),
  ];
  const select: HTMLSelectElement = h("select", { onchange }, options);
  return [field(words.language, select), tasks.error, document.documentElement.lang !== "en" && note(words.modelMade)];
}
