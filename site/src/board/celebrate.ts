// A win, on a board whose cards have gone. Its looks are in effects.css.
import { type Child, h, prefersStillness } from "../lib/dom";
import type { Medal } from "../store/result";
import type { Board } from "./board";
import { centreOf } from "./effects";
import { face } from "./face";

/** Cards spread over `arc` degrees, which then turn by `spin`. `reach` is a share of the room that there is. */
interface Ring {
  cards: number;
  arc: number;
  reach: number;
  spin: number;
}

const shows: Record<Medal, { ms: number; rings: Ring[]; bursts: number }> = {
  bronze: { ms: 1700, rings: [{ cards: 9, arc: 140, reach: 0.66, spin: 0 }], bursts: 0 },
  silver: { ms: 2200, rings: [{ cards: 20, arc: 360, reach: 0.72, spin: 25 }], bursts: 0 },
  gold: { ms: 2800, rings: [{ cards: 26, arc: 360, reach: 0.76, spin: 50 }], bursts: 1 },
  perfect: {
    ms: 3600,
    rings: [
      { cards: 32, arc: 360, reach: 0.84, spin: -50 },
      { cards: 20, arc: 360, reach: 0.58, spin: 80 },
    ],
    bursts: 3,
  },
};

/** The last pair is still on its way to the removed pile. */
const startMs = 280;
const flightMs = 450;
const leavingMs = 350;
const confettiPerBurst = 28;

export interface Celebration {
  ended: Promise<void>;
  /** Cuts it short. */
  end(): void;
}

/** Throws the removed pile out around a prize. It waits while the tab is hidden. With reduced motion, there is none. */
export function celebrate(board: Board, deck: string, size: Medal = "bronze", prize?: Child): Celebration {
  if (prefersStillness()) return { ended: Promise.resolve(), end() {} };
  const [{ ms, rings, bursts }, cards] = [shows[size], deck.split(" ")];
  const { clientWidth: width, clientHeight: height } = board.element;
  const room = Math.min(width, height, 640) / 2;
  const stage = h("div", { class: `effect win ${size}`, "aria-hidden": "true" });
  stage.style.setProperty("--room", `${room}px`);
  board.element.append(stage);
  const animations: Animation[] = [];
  const add = (look: string, content: Child, frames: Keyframe[], delay: number, duration = ms - delay) => {
    const element = stage.appendChild(h("div", { class: look }, content));
    const animation = element.animate(frames, { delay, duration, fill: "both" });
    animations.push(animation);
    return animation;
  };

  if (bursts) add("rays", undefined, rayFrames(), startMs);
  const [x, y] = centreOf(board, board.layout.removed);
  const pile = `${x - width / 2}px, ${y - height / 2}px`;
  for (const ring of rings) {
    for (const [i, card] of cards.splice(0, ring.cards).entries()) {
      const delay = startMs + (i * 260) / ring.cards;
      add("flying", face(card), cardFrames(ring, i, pile, room, ms - delay), delay);
    }
  }
  const last = add("prize", prize, prizeFrames(ms - startMs), startMs);
  for (let i = 0; i < bursts * confettiPerBurst; i++)
    add("confetti", undefined, confettiFrames(room), 600 + 600 * Math.floor(i / confettiPerBurst), 1700);

  const waitIfHidden = () => {
    for (const each of animations) if (each.playState !== "finished") each[document.hidden ? "pause" : "play"]();
  };
  document.addEventListener("visibilitychange", waitIfHidden);
  waitIfHidden();
  const ended = Promise.allSettled([last.finished]).then(() => {
    document.removeEventListener("visibilitychange", waitIfHidden);
    for (const each of animations) each.cancel();
    stage.remove();
  });
  return { ended, end: () => last.finish() };
}

function cardFrames(
  { cards, arc, reach, spin }: Ring,
  index: number,
  pile: string,
  room: number,
  ms: number,
): Keyframe[] {
  const angle = arc * ((index + 0.5) / cards - 0.5);
  const pose = (from: string, turn: number, distance: number) =>
    `translate(${from}) rotate(${turn}deg) translateY(${-distance * room}px)`;
  const [arrives, leaves] = [flightMs / ms, 1 - leavingMs / ms];
  return [
    { transform: pose(pile, 0, 0), opacity: 0, easing: "ease-out" },
    { offset: 0.01, opacity: 1 },
    { offset: arrives, transform: pose("0px, 0px", angle, reach) },
    { offset: leaves, transform: pose("0px, 0px", angle + spin, reach), opacity: 1, easing: "ease-in" },
    { transform: pose("0px, 0px", angle + 1.4 * spin, reach + 0.5), opacity: 0 },
  ];
}

function prizeFrames(ms: number): Keyframe[] {
  return [
    { scale: 0, opacity: 0 },
    { offset: 200 / ms, scale: 0, opacity: 1, easing: "cubic-bezier(0.3, 1.7, 0.5, 1)" },
    { offset: 650 / ms, scale: 1 },
    { offset: 1 - 150 / ms, opacity: 1 },
    { scale: 1, opacity: 0 },
  ];
}

function rayFrames(): Keyframe[] {
  return [
    { rotate: "0deg", opacity: 0 },
    { offset: 0.25, opacity: 1 },
    { offset: 0.85, opacity: 1 },
    { rotate: "40deg", opacity: 0 },
  ];
}

/** It is thrown out from the middle, and then flutters down. */
function confettiFrames(room: number): Keyframe[] {
  const [angle, distance] = [2 * Math.PI * Math.random(), room * (0.55 + 0.7 * Math.random())];
  const pose = (fall: number, turns: number) =>
    `translate(${distance * Math.cos(angle)}px, ${distance * Math.sin(angle) + fall * room}px) rotate(${turns * angle}rad) rotateX(${turns * 300}deg)`;
  return [
    {
      transform: "translate(0px, 0px) rotate(0rad) rotateX(0deg)",
      opacity: 0,
      easing: "cubic-bezier(0.1, 0.8, 0.3, 1)",
    },
    { offset: 0.03, opacity: 1 },
    { offset: 0.35, transform: pose(-0.15, 1), easing: "ease-in" },
    { offset: 0.8, opacity: 1 },
    { transform: pose(0.6, 3), opacity: 0 },
  ];
}
