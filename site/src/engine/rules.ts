/** What the site must know of each rule set to lay out its table. The engine alone applies the rules. */
export const ruleSets = {
  // No `passes` means no limit.
  classic: { passes: 0, stockFaceUp: false },
  "parent-pair": { passes: 0, stockFaceUp: false },
  "one-pass": { passes: 1, stockFaceUp: false },
  "three-pass": { passes: 3, stockFaceUp: true },
};

export type Rules = keyof typeof ruleSets;

export const allRules = Object.keys(ruleSets) as Rules[];

export function isRules(name: unknown): name is Rules {
  return allRules.includes(name as Rules);
}
