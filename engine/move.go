package engine

import (
	"cmp"
	"errors"
)

// Move is one entry of a log. Moves can be compared with ==; their numeric
// values mean nothing outside this package.
type Move uint16

// The moves that take no card off.
const (
	// Draw turns the stock's top card onto the waste.
	Draw Move = iota + 1
	// Reset turns the waste over to make a new stock.
	Reset
	// Undo takes back the latest move not yet undone.
	Undo
	// Restart undoes all the way back to the deal.
	Restart
)

// A removal keeps card+1 in its high byte, and a pair's second card+1 in the low.
const firstCardShift = 8

// Remove is the move that takes off a single card, which is legal for a king.
func Remove(card Card) Move { return Move(card+1) << firstCardShift }

// Pair is the move that takes off two cards, given in either order.
func Pair(a, b Card) Move {
	if rankA, rankB := a.Rank(), b.Rank(); rankA > rankB || rankA == rankB && a > b {
		a, b = b, a
	}
	return Remove(a) | Move(b+1)
}

func (m Move) isRemoval() bool { return m>>firstCardShift != 0 }
func (m Move) isPair() bool    { return m.isRemoval() && uint8(m) != 0 }
func (m Move) first() Card     { return Card(m>>firstCardShift) - 1 }
func (m Move) second() Card    { return Card(m) - 1 }

// Cards returns the cards that the move takes off, lower rank first.
func (m Move) Cards() []Card {
	switch {
	case m.isPair():
		return []Card{m.first(), m.second()}
	case m.isRemoval():
		return []Card{m.first()}
	default:
		return nil
	}
}

// String gives the move's canonical text, such as "D", "Kh" or "6h+7s".
func (m Move) String() string { return string(m.appendText(nil)) }

// MarshalText implements encoding.TextMarshaler. The zero Move, which is no move, gives no text.
func (m Move) MarshalText() ([]byte, error) {
	if m == 0 {
		return nil, nil
	}
	return m.appendText(nil), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Move) UnmarshalText(text []byte) error {
	log, err := ParseLog(string(text))
	if err != nil || len(log) > 1 {
		return errors.New(moveEntry.refuse(string(text)))
	}
	*m = cmp.Or(log...)
	return nil
}

func (m Move) appendText(text []byte) []byte {
	switch {
	case m.isPair():
		return m.second().appendText(append(m.first().appendText(text), '+'))
	case m.isRemoval():
		return m.first().appendText(text)
	case m >= Draw && m <= Restart:
		return append(text, "DRUS"[m-Draw])
	default:
		return append(text, '?')
	}
}

// MaxLogMoves is the longest log that [ParseLog] reads.
const MaxLogMoves = 20_000

// Log is a game's moves in order. Every entry counts as one move, undos too.
type Log []Move

// String gives the log's canonical text, such as "Kh D 6h+7s U".
func (l Log) String() string {
	text := make([]byte, 0, 4*len(l))
	for i, move := range l {
		if i > 0 {
			text = append(text, ' ')
		}
		text = move.appendText(text)
	}
	return string(text)
}

// MarshalText implements encoding.TextMarshaler.
func (l Log) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (l *Log) UnmarshalText(text []byte) error {
	log, err := ParseLog(string(text))
	if err == nil {
		*l = log
	}
	return err
}
