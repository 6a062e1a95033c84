// What is needed to show a new deal before the engine has loaded. A test holds it against the engine.
import { parseWhole } from "../lib/numbers";
import { type Card, orderedDeck, pyramidSize } from "./cards";
import type { View } from "./types";

export const maxDeal = 50_000;

/** Reads a deal's number as people type it, such as "617", "#617" or "12,345". */
export function parseDeal(text: string): number | undefined {
  const deal = parseWhole(text.replace(/^\s*[#＃]/, ""));
  return deal && deal <= maxDeal ? deal : undefined;
}

export function numberedDeck(deal: number): string {
  const deck = orderedDeck();
  const next = splitMix64(BigInt(deal));
  for (let i = deck.length - 1; i > 0; i--) {
    const j = Number(next() % BigInt(i + 1));
    [deck[i], deck[j]] = [deck[j] as Card, deck[i] as Card];
  }
  return deck.join(" ");
}

function splitMix64(seed: bigint): () => bigint {
  let state = seed;
  const mix = (z: bigint, shift: bigint, factor: bigint) => BigInt.asUintN(64, (z ^ (z >> shift)) * factor);
  return () => {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    return mix(mix(mix(state, 30n, 0xbf58476d1ce4e5b9n), 27n, 0x94d049bb133111ebn), 31n, 1n);
  };
}

/** The cards as dealt. It offers no moves: those come from the engine. */
export function dealtView(deck: string): View {
  const cards = deck.split(" ");
  const pyramid = cards.slice(0, pyramidSize);
  const piles = { pyramid, open: pyramid.slice(-7), stock: cards.slice(pyramidSize), waste: [] };
  return { status: "playing", moves: 0, cardsLeft: pyramidSize, canUndo: false, pass: 1, legal: [], ...piles };
}
