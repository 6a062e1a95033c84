// The few sounds that every cue is made of, worked out sample by sample. Paper is shaped noise, and a note is a struck bar.

/** Enough for all that a card or a note holds, and quick to work out. */
export const sampleRate = 32_000;
/** The pitch of `note`, in hertz: the C above middle C. */
export const noteHertz = 523.25;

/** A value for each moment, in seconds from the start. It is asked once for each sample, in order. */
type Wave = (time: number) => number;

/** Noise around one pitch. The greater `width`, the less of a pitch it has. It is the same every time. */
function noise(hertz: number, width: number): Wave {
  const turn = (2 * Math.PI * hertz) / sampleRate;
  const [damping, feedback] = [(Math.sin(turn) * width) / 2, 2 * Math.cos(turn)];
  // A narrow band holds less of the noise, so it is raised to match.
  const level = Math.sqrt(damping);
  let [seed, in1, in2, out1, out2] = [hertz, 0, 0, 0, 0];
  return () => {
    seed = (seed * 48_271) % 2_147_483_647;
    const white = seed / 1_073_741_823 - 1;
    const out = (level * (white - in2) + feedback * out1 - (1 - damping) * out2) / (1 + damping);
    in2 = in1;
    in1 = white;
    out2 = out1;
    out1 = out;
    return out;
  };
}

const tone =
  (hertz: number): Wave =>
  (time) =>
    Math.sin(2 * Math.PI * hertz * time);

/** A wave that starts `at`, swells for `rise` seconds, and then falls by about two thirds every `fall`. */
interface Layer {
  wave: Wave;
  level: number;
  at?: number;
  rise?: number;
  fall: number;
}

/** A card's edge striking, and the felt under it. */
const landing = (at: number, level: number): Layer[] => [
  { wave: noise(2900, 0.9), level, at, fall: 0.005 },
  { wave: noise(1100, 0.7), level: level * 0.6, at, fall: 0.011 },
  { wave: noise(340, 0.6), level: level * 0.5, at, rise: 0.002, fall: 0.02 },
];

const layersOf = {
  /** A corner lifted by a fingernail. */
  flick: (): Layer[] => [
    { wave: noise(3600, 0.7), level: 1, fall: 0.004 },
    { wave: noise(1700, 0.6), level: 0.5, at: 0.006, rise: 0.003, fall: 0.009 },
  ],
  /** One card pulled over another. */
  slide: (): Layer[] => [
    { wave: noise(3800, 0.8), level: 1, rise: 0.045, fall: 0.022 },
    { wave: noise(1500, 0.8), level: 0.6, rise: 0.06, fall: 0.018 },
  ],
  snap: () => landing(0, 1),
  /** A thumb run down the pile, ever faster. */
  riffle: () =>
    Array.from({ length: 12 }, (_, i) => ({
      wave: noise(2200 + 110 * i, 0.9),
      level: 0.5 + i / 24,
      at: 0.027 * i - 0.0008 * i * i,
      fall: 0.004,
    })),
  /** A knuckle on the table. Its pitch is high enough for a phone's speaker. */
  knock: (): Layer[] => [
    { wave: tone(230), level: 1, rise: 0.002, fall: 0.03 },
    { wave: tone(510), level: 0.6, fall: 0.018 },
    { wave: noise(800, 0.8), level: 0.6, fall: 0.007 },
  ],
  note: (): Layer[] => [
    { wave: tone(noteHertz), level: 1, rise: 0.004, fall: 0.2 },
    { wave: tone(2 * noteHertz), level: 0.22, rise: 0.003, fall: 0.12 },
    { wave: tone(4 * noteHertz), level: 0.14, rise: 0.002, fall: 0.035 },
  ],
};

export type Voice = keyof typeof layersOf;

/** A layer is cut off after this many falls, when it is 60 decibels down. */
const falls = 7;

/** A voice's samples, with its peak at 1. */
export function render(voice: Voice): Float32Array<ArrayBuffer> {
  const layers = layersOf[voice]().map((layer) => ({ at: 0, rise: 0.0006, ...layer }));
  const samples = new Float32Array(
    Math.max(...layers.map(({ at, rise, fall }) => Math.ceil((at + rise + falls * fall) * sampleRate))),
  );
  for (const { wave, level, at, rise, fall } of layers) {
    const [first, count] = [Math.floor(at * sampleRate), Math.floor((rise + falls * fall) * sampleRate)];
    for (let i = 0; i < count; i++) {
      const time = i / sampleRate;
      const loudness = time < rise ? (time / rise) ** 2 : Math.exp((rise - time) / fall);
      samples[first + i] = (samples[first + i] ?? 0) + level * loudness * wave(time);
    }
  }
  let peak = 0;
  for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
  for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] ?? 0) / peak;
  return samples;
}
