import { expect, test } from "vitest";
import { type Stroke, scoreOf } from "./cues";
import { noteHertz, render, sampleRate } from "./voices";

const paper = ["flick", "slide", "snap", "riffle"] as const;
const medals = ["bronze", "silver", "gold", "perfect"] as const;

/** The power at each pitch, in steps of 20 hertz up to 12,000. */
function spectrum(samples: Float32Array): { hertz: number; power: number }[] {
  return Array.from({ length: 600 }, (_, i) => {
    const hertz = 20 * (i + 1);
    const twice = 2 * Math.cos((2 * Math.PI * hertz) / sampleRate);
    let [last, before] = [0, 0];
    for (const sample of samples.subarray(0, 8000)) [last, before] = [sample + twice * last - before, last];
    return { hertz, power: last ** 2 + before ** 2 - twice * last * before };
  });
}

function shareOf(samples: Float32Array, from: number, to: number): number {
  const sum = (bins) => bins.reduce((total, { power }) => total + power, 0);
  const all = spectrum(samples);
  return sum(all.filter(({ hertz }) => hertz >= from && hertz <= to)) / sum(all);
}

function mix(strokes: Stroke[]): Float32Array {
  const mixed = new Float32Array(5 * sampleRate);
  for (const { voice, at, level, speed } of strokes) {
    const samples = render(voice);
    for (let i = 0; i * speed < samples.length; i++)
      mixed[Math.floor(at * sampleRate) + i] += level * samples[Math.floor(i * speed)];
  }
  return mixed;
}

const peakOf = (samples: Float32Array) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);

test.each([...paper, "knock", "note"] as const)("a %s starts and ends in silence, so it does not click", (voice) => {
  const samples = render(voice);
  expect(peakOf(samples)).toBe(1);
  expect(peakOf(Float32Array.of(samples[0], ...samples.subarray(-20)))).toBeLessThan(0.005);
});

test.each(paper)("a %s is short, has no pitch, and lies where a phone's speaker is heard", (voice) => {
  const samples = render(voice);
  expect(samples.length / sampleRate).toBeLessThan(0.3);
  const loudest = spectrum(samples).reduce((a, b) => (b.power > a.power ? b : a)).hertz;
  expect(shareOf(samples, loudest - 40, loudest + 40)).toBeLessThan(0.25);
  expect(shareOf(samples, 400, 8000)).toBeGreaterThan(0.7);
});

test("a note has its pitch", () => {
  expect(shareOf(render("note"), noteHertz - 40, noteHertz + 40)).toBeGreaterThan(0.8);
});

test("the loudest cues do not clip, even together", () => {
  const lastMoves = medals.map((medal) => [...scoreOf("pair", 7), ...scoreOf(medal, 0)]);
  const busiest = [...scoreOf("pair", 0), ...scoreOf("row", 0), ...scoreOf("points", 0), ...scoreOf("draw", 0)];
  for (const strokes of [...lastMoves, busiest]) expect(peakOf(mix(strokes))).toBeLessThan(0.9);
});

test("a better medal has a longer tune", () => {
  const ends = medals.map((medal) => mix(scoreOf(medal, 0)).findLastIndex((sample) => Math.abs(sample) > 0.01));
  expect(ends).toEqual([...new Set(ends)].sort((a, b) => a - b));
});
