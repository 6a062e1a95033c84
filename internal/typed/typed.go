// Package typed reads codes and numbers as people type them, on any keyboard.
package typed

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Plain gives full-width and styled letters, the digits of every script and every
// dash as their ASCII, and drops what is invisible. It is not for names.
func Plain(text string) string {
	return strings.Map(func(char rune) rune {
		switch {
		case char <= unicode.MaxASCII:
			return char
		case unicode.In(char, unicode.Cf, unicode.Variation_Selector):
			return -1
		// A Japanese keyboard's dash key gives the long-vowel mark.
		case unicode.Is(unicode.Pd, char), char == '−', char == 'ー':
			return '-'
		case unicode.IsDigit(char):
			// Unicode has each script's digits in one run, from zero.
			first := char
			for unicode.IsDigit(first - 1) {
				first--
			}
			return '0' + (char-first)%10
		}
		return char
	}, norm.NFKC.String(text))
}
