// Package engine holds the rules of Pyramid Solitaire: cards, decks, deals,
// the rule sets, goals, the move log and its replay.
//
// A game is its [Deck], its [Rules], its [Goal] and its [Log]; everything else
// is worked out by [Replay]. Parsing is apart from legality: "5h+5d" is a [Move], and
// only [Game.Play] decides that it cannot be made.
//
// The package is pure. It reads no clock, file or source of randomness, and
// the deck for a seed never changes. It also runs in browsers as WebAssembly,
// which is why it does without fmt and reflection.
package engine
