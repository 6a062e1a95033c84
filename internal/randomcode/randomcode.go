// Package randomcode makes random ids and the codes that people copy or type.
package randomcode

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"unicode"

	"github.com/pyramid-daily/pyramid/internal/typed"
)

// alphabet is Crockford's base 32, which leaves out letters that look alike.
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

const (
	idLength    = 16
	groupLength = 5
)

func random(length int) []byte {
	symbols := make([]byte, length)
	_, _ = rand.Read(symbols) // It never fails.
	for i, b := range symbols {
		symbols[i] = alphabet[int(b)%len(alphabet)]
	}
	return symbols
}

// NewID returns 80 random bits as 16 small letters and digits.
func NewID() string { return strings.ToLower(string(random(idLength))) }

// IsID reports whether text has an id's form, and so is safe in a key.
func IsID(text string) bool {
	return len(text) == idLength && !strings.ContainsFunc(text, func(char rune) bool {
		return (char < '0' || char > '9') && (char < 'a' || char > 'z')
	})
}

// New returns a code like 7GQ2M-XK4PD, with 25 random bits in each group.
func New(groups int) string {
	var parts []string
	for group := range slices.Chunk(random(groups*groupLength), groupLength) {
		parts = append(parts, string(group))
	}
	return strings.Join(parts, "-")
}

// HashTyped hashes a code as a person may have typed it: on any keyboard, in any letter
// case, with any spaces and dashes, and with O for 0 and I or L for 1.
func HashTyped(code string) string {
	return Hash(strings.Map(func(char rune) rune {
		char = unicode.ToUpper(char)
		switch {
		case unicode.IsSpace(char), char == '-':
			return -1
		case char == 'O':
			return '0'
		case char == 'I', char == 'L':
			return '1'
		}
		return char
	}, typed.Plain(code)))
}

// Keyed is a hash of a text that only the holder of a secret can work out: HMAC-SHA-256.
func Keyed(secret, text string) []byte {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(text))
	return mac.Sum(nil)
}

// Hash is the form in which a secret is stored. The secrets are random, so a
// slow or salted hash would add nothing.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}
