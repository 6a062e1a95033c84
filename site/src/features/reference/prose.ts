// The little Markdown that the description uses: paragraphs and code.
import { type Child, h } from "../../lib/dom";

export function inline(text = ""): Child {
  return text.split("`").map((piece, i) => (i % 2 ? h("code", {}, piece) : piece));
}

export function paragraphs(text = ""): Child {
  return text.split(/\n\s*\n/).map((paragraph) => paragraph.trim() && h("p", {}, inline(paragraph)));
}

export function joined(pieces: Child[], separator: string): Child {
  return pieces.map((piece, i) => [i > 0 && separator, piece]);
}
