import { painted } from "../../lib/schedule";
import type { Needs } from "../../shell/needs";
import { type Stroke, scoreOf, vibrations } from "./cues";
import { render, sampleRate, type Voice } from "./voices";

/** A sound that cannot start within this long would no longer belong to its move. */
const lateMs = 400;

/** Plays the cues that are asked for, once the player has touched this page or frame. */
export function startSpeaker({ settings, sounds }: Needs<"settings" | "sounds">): void {
  let speaker: Speaker | undefined;
  sounds.asked.subscribe(async ({ cue, step }) => {
    if (!navigator.userActivation?.hasBeenActive) return;
    // A tap's own frame is for the cards.
    await painted();
    if (document.hidden) return;
    const [{ sound, vibration }, pattern] = [settings.get(), vibrations[cue]];
    if (vibration && pattern) navigator.vibrate?.(pattern);
    if (!sound) return;
    speaker ??= new Speaker();
    await speaker.play(scoreOf(cue, step));
  });
  const hushIfUnwanted = () => (document.hidden || !settings.get().sound) && speaker?.hush();
  settings.changed.subscribe(hushIfUnwanted);
  document.addEventListener("visibilitychange", hushIfUnwanted);
}

class Speaker {
  private readonly audio: AudioContext;
  private readonly buffers = new Map<Voice, AudioBuffer>();
  private readonly playing = new Set<AudioBufferSourceNode>();

  constructor() {
    // On an iPhone, ambient sound obeys the silent switch and mixes with music. Only Safari has the setting.
    if (navigator.audioSession) navigator.audioSession.type = "ambient";
    this.audio = new AudioContext();
  }

  async play(strokes: Stroke[]): Promise<void> {
    const [{ audio, playing }, askedAt] = [this, performance.now()];
    // A phone call keeps the sound from resuming: some browsers refuse, and others wait for its end.
    await audio.resume().catch(() => {});
    if (audio.state !== "running" || performance.now() - askedAt > lateMs) return;
    const buffers = strokes.map(({ voice }) => this.bufferOf(voice));
    const now = audio.currentTime;
    for (const [i, { voice, at, level, speed }] of strokes.entries()) {
      // No two cards sound quite alike.
      const playbackRate = voice === "note" ? speed : speed * (0.94 + 0.12 * Math.random());
      const source = new AudioBufferSourceNode(audio, { buffer: buffers[i], playbackRate });
      source.connect(new GainNode(audio, { gain: level })).connect(audio.destination);
      source.onended = () => playing.delete(source);
      playing.add(source);
      source.start(now + at);
    }
  }

  /** Ends what is playing, and lets go of the device. */
  hush(): void {
    for (const source of this.playing) source.stop();
    void this.audio.suspend();
  }

  private bufferOf(voice: Voice): AudioBuffer {
    const known = this.buffers.get(voice);
    if (known) return known;
    const samples = render(voice);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    this.buffers.set(voice, buffer);
    return buffer;
  }
}
