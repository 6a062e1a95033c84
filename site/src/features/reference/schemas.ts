// Draws types, and lists of fields.
import { type Child, h } from "../../lib/dom";
import { reference as words } from "../../text/en/reference";
import { type Description, flatten, nameOf, resolve, type Schema } from "./openapi";
import { inline, joined, paragraphs } from "./prose";

export function typeOf(schema: Schema): Child {
  if (schema.$ref) return h("a", { href: `#type-${nameOf(schema.$ref)}` }, nameOf(schema.$ref));
  if (schema.oneOf) return joined(schema.oneOf.map(typeOf), words.or);
  if (schema.items) return words.arrayOf(typeOf(schema.items));
  return schema.format ?? schema.type ?? "object";
}

function limitsOf(schema: Schema): Child[] {
  const values = schema.enum?.map((value) => h("code", {}, value));
  return [
    values && words.oneOf(joined(values, ", ")),
    words.valueRange(schema.minimum, schema.maximum),
    words.lengthRange(schema.minItems, schema.maxItems),
    schema.default !== undefined && words.byDefault(schema.default),
  ].filter(Boolean);
}

export function field(api: Description, name: string, schema: Schema, tags: Child, description?: string): HTMLElement {
  // A named object has its own entry; a named scalar is short enough to explain on the spot.
  const named = resolve(api, schema);
  const shown = named.properties ? schema : named;
  const text = description ?? schema.description ?? shown.description;
  const notes = joined([text && inline(text), ...limitsOf(shown)].filter(Boolean), " ");
  const inner = schema.items ?? schema;
  return h(
    "li",
    {},
    h("p", { class: "signature" }, h("b", {}, name), " ", h("span", {}, typeOf(schema)), " ", tags),
    h("p", { class: "notes" }, notes),
    inner.properties && fields(api, inner, "always"),
  );
}

export function tag(needed: keyof typeof words.needed): HTMLElement {
  return h("em", {}, words.needed[needed]);
}

/** `needed` is the word for a field that is never left out. */
export function fields(api: Description, schema: Schema, needed: "required" | "always"): Child {
  const { properties, required = [] } = flatten(api, schema);
  const lines = Object.entries(properties ?? {}).map(([name, each]) =>
    field(api, name, each, required.includes(name) && tag(needed)),
  );
  return lines.length > 0 && h("ul", { class: "fields" }, lines);
}

export function typeEntry(api: Description, name: string, schema: Schema): HTMLElement {
  return h(
    "article",
    { id: `type-${name}`, class: "type" },
    h("h3", {}, name, " ", h("small", {}, typeOf(schema))),
    paragraphs(schema.description),
    limitsOf(schema).length > 0 && h("p", {}, joined(limitsOf(schema), " ")),
    fields(api, schema, "always"),
  );
}
