import { format } from "./format";

export const medals = {
  names: { perfect: "Perfect medal", gold: "Gold medal", silver: "Silver medal", bronze: "Bronze medal" },
  /** What earns each. */
  terms: { perfect: "at par", gold: "up to 5 over", silver: "up to 15 over", bronze: "any win" },
};

const tiers = ["Sandstone", "Copper", "Lapis", "Sun"];

export const badges = {
  /** Tier 0 is none yet. */
  name: (tier: number) => (tier ? `${tiers[tier - 1]} badge` : "No badge yet"),
  toNext: (points: number, tier: number) =>
    format.plural(points, {
      one: `# more point for the ${tiers[tier]} badge`,
      other: `# more points for the ${tiers[tier]} badge`,
    }),
  complete: "The highest there is",
  points: "Medals are worth 4, 3, 2 and 1. Earlier days count too.",
};

export const reminder = {
  title: "Remind me",
  pitch: "Adds a daily event to your own calendar. The game itself never sends you anything.",
  time: "At",
  add: "Add to my calendar",
  blocked: "If your calendar did not open, this browser blocks downloads. Open this address in another one.",
};
