import { badgeOf } from "../../game/medals";
import { h } from "../../lib/dom";
import type { Needs } from "../../shell/needs";
import { text } from "../../text/text";
import { badgeArt } from "../../ui/medal-art";

/** The badge of the month that holds a date, and how far the next tier is. */
export function monthBadge({ results, challenges }: Needs<"challenges" | "results">, date: string): HTMLElement {
  const inMonth = [...Object.entries(results.byDate("daily")), ...Object.entries(results.byDate("bonus"))].flatMap(
    ([day, result]) => (day.startsWith(date.slice(0, 7)) ? result : []),
  );
  const { points, tier, tiers } = badgeOf(date, inMonth, challenges.firstDate ?? "");
  const next = tiers[tier];
  const words = text.badges;
  return h(
    "div",
    { class: "month-badge" },
    badgeArt(date, tier),
    h(
      "div",
      {},
      h("b", {}, words.name(tier)),
      h("progress", { value: points, max: next ?? points, "aria-hidden": "true" }),
      h("small", {}, next ? words.toNext(next - points, tier) : words.complete),
    ),
  );
}
