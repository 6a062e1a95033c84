// Each cue as a little score, and as a vibration.
import type { Cue } from "../../ui/sound";
import type { Voice } from "./voices";

/** One voice, played `at` seconds into the cue. A `speed` of 2 is an octave up. */
export interface Stroke {
  voice: Voice;
  at: number;
  level: number;
  speed: number;
}

/** A pentatonic scale, in semitones. Any of its notes go together, so cues may overlap. */
const scale = [0, 2, 4, 7, 9];

const stroke = (voice: Voice, at: number, level: number, speed = 1): Stroke => ({ voice, at, level, speed });

/** Notes by their degree in the scale, `gap` seconds apart. */
function notes(degrees: number[], at: number, gap: number, level: number): Stroke[] {
  return degrees.map((degree, i) => {
    const octave = Math.floor(degree / 5);
    return stroke("note", at + i * gap, level, 2 ** (octave + (scale[degree - 5 * octave] ?? 0) / 12));
  });
}

/** When cards that are taken off reach the removed pile. */
const landsAt = 0.25;

/** The cards fly, and a tune climbs to a chord. */
const fanfare = (tune: number[], chord: number[]) => [
  stroke("riffle", 0.3, 0.25),
  ...notes(tune, 0.35, 0.11, 0.15),
  ...notes(chord, 0.42 + tune.length * 0.11, 0.02, 0.11),
];

const scores: Record<Cue, (step: number) => Stroke[]> = {
  tap: () => [stroke("flick", 0, 0.22)],
  refuse: () => [stroke("knock", 0, 0.22), stroke("knock", 0.1, 0.17, 0.88)],
  deal: () => Array.from({ length: 10 }, (_, i) => stroke(i % 2 ? "flick" : "snap", 0.05 * i, 0.2)),
  draw: () => [stroke("slide", 0, 0.14), stroke("snap", 0.1, 0.34)],
  reset: () => [stroke("riffle", 0, 0.3), stroke("snap", 0.27, 0.36, 0.75)],
  undo: () => [stroke("slide", 0, 0.16, 0.7), stroke("snap", 0.13, 0.2, 0.8)],
  king: (step) => [stroke("slide", 0, 0.16), stroke("snap", landsAt, 0.36, 0.85), ...notes([step], 0, 0, 0.07)],
  pair: (step) => [
    stroke("slide", 0, 0.16),
    stroke("snap", landsAt - 0.04, 0.28),
    stroke("snap", landsAt, 0.36, 0.85),
    ...notes([step], 0, 0, 0.07),
  ],
  row: (step) => notes([step, step + 2, step + 4], 0.1, 0.08, 0.12),
  points: (step) => notes([step + 7, step + 10], 0.04, 0.06, 0.05),
  win: () => notes([0, 2, 3, 5], 0, 0.08, 0.13),
  bronze: () => fanfare([0, 2], [0, 3]),
  silver: () => fanfare([0, 2, 3], [0, 2, 5]),
  gold: () => fanfare([0, 2, 3, 5, 3, 5], [0, 3, 5, 7]),
  perfect: () => [
    ...fanfare([0, 2, 3, 5, 3, 5, 7, 8], [-5, 0, 3, 7, 10]),
    ...notes([13, 12, 10, 8, 10, 12, 13, 15], 1.75, 0.07, 0.045),
  ],
};

export function scoreOf(cue: Cue, step: number): Stroke[] {
  return scores[cue](step);
}

/** Milliseconds on and off, in turn. Most moves are draws, so those have none. */
export const vibrations: Partial<Record<Cue, number[]>> = {
  refuse: [25, 60, 25],
  king: [12],
  pair: [12],
  points: [12, 50, 12],
  row: [15, 60, 15, 60, 30],
  win: [20, 60, 40],
  bronze: [20, 60, 60],
  silver: [20, 60, 20, 60, 90],
  gold: [20, 60, 20, 60, 20, 60, 130],
  perfect: [20, 60, 20, 60, 20, 60, 20, 60, 220],
};
