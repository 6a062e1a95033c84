package engine

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// toUTF8 converts text that is UTF-16, known by its byte-order mark or else by
// the zero bytes of its ASCII characters, and leaves other text as it is.
func toUTF8(text string) string {
	zero := strings.IndexByte(text, 0)
	switch {
	case strings.HasPrefix(text, "\xff\xfe"):
		return fromUTF16(text, 1)
	case strings.HasPrefix(text, "\xfe\xff"):
		return fromUTF16(text, 0)
	case (zero == 0 || zero == 1) && len(text)%2 == 0:
		return fromUTF16(text, zero)
	}
	return text
}

// fromUTF16 decodes text in which high is the offset of each unit's high byte.
func fromUTF16(text string, high int) string {
	units := make([]uint16, 0, len(text)/2+1)
	for ; len(text) >= 2; text = text[2:] {
		units = append(units, uint16(text[high])<<8|uint16(text[1-high]))
	}
	if text != "" {
		units = append(units, utf8.RuneError)
	}
	return string(utf16.Decode(units))
}
