// Package engine holds the rules of Pyramid Solitaire: cards, decks, deals,
// the rule sets, goals, the move log and its replay.
//
// A [Setup] is a [Deck], a set of [Rules] and a [Goal]. A game is its setup and its
// [Log]; everything else is worked out by [Setup.Replay]. Parsing is apart from
// legality: "5h+5d" is a [Move], and only [Game.Play] decides that it cannot be made.
//
// A game can also start from a position, which a [Layout] writes out: see [NewSetupAt].
//
// The package is pure. It reads no clock, file or source of randomness, and
// the deck for a seed never changes.
package engine
