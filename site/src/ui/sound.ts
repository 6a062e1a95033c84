import type { Settings } from "../store/settings";

/** Each tune is its notes in hertz. */
const tunes = {
  tap: [392],
  draw: [262],
  pair: [587, 880],
  refuse: [196, 165],
  win: [523, 659, 784, 1047, 1319],
};

const noteSeconds = 0.075;

export class Sounds {
  private audio?: AudioContext;

  constructor(private readonly settings: Settings) {}

  play(name: keyof typeof tunes): void {
    if (!this.settings.get().sound) return;
    this.audio ??= new AudioContext();
    const { audio } = this;
    void audio.resume();
    for (const [i, hertz] of tunes[name].entries()) pluck(audio, hertz, audio.currentTime + i * noteSeconds);
  }
}

function pluck(context: AudioContext, frequency: number, at: number): void {
  const tone = new OscillatorNode(context, { type: "triangle", frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(0.14, at + 0.005)
    .exponentialRampToValueAtTime(0.001, at + 0.25);
  tone.connect(volume).connect(context.destination);
  tone.start(at);
  tone.stop(at + 0.25);
}
