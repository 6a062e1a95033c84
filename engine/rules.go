package engine

import (
	"errors"
	"strings"
)

// Rules is one of the rule sets. The zero value is [Classic].
type Rules uint8

const (
	// Classic allows any number of passes through the stock.
	Classic Rules = iota
	// ParentPair is Classic, and an open pyramid card also pairs with a card
	// directly above it when it is the only card still covering that one.
	ParentPair
	// OnePass allows a single pass.
	OnePass
	// ThreePass allows three passes, and the stock's top card is in play.
	ThreePass
)

var ruleNames = [...]string{"classic", "parent-pair", "one-pass", "three-pass"}

// ParseRules returns the rule set with the given name, in any letter case.
func ParseRules(name string) (Rules, error) {
	for rules, known := range ruleNames {
		if equalFoldASCII(name, known) {
			return Rules(rules), nil
		}
	}
	return Classic, errors.New("unknown rules " + quote(name) + ": choose from " + strings.Join(ruleNames[:], ", "))
}

// String gives the rule set's name, such as "parent-pair".
func (r Rules) String() string {
	if !r.known() {
		return "unknown"
	}
	return ruleNames[r]
}

func (r Rules) known() bool { return int(r) < len(ruleNames) }

// Passes is how often the stock may be gone through; 0 means without limit.
func (r Rules) Passes() int {
	switch r {
	case OnePass:
		return 1
	case ThreePass:
		return 3
	default:
		return 0
	}
}

// StockInPlay reports whether the stock's top card is face up and in play.
func (r Rules) StockInPlay() bool { return r == ThreePass }

// PairsWithParent reports whether a card may pair with the one that only it covers.
func (r Rules) PairsWithParent() bool { return r == ParentPair }

// MarshalText implements encoding.TextMarshaler.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Rules) UnmarshalText(text []byte) error {
	rules, err := ParseRules(string(text))
	if err == nil {
		*r = rules
	}
	return err
}
