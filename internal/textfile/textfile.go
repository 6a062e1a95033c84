// Package textfile is the one place that tells which encoding a file or a
// request's body is in. Windows PowerShell and Notepad save UTF-16, so that is
// read as well as UTF-8. Decode bytes once, where they come in, and never what
// is text already, such as a string in JSON.
//
// The engine uses it in browsers, so it imports only small standard packages.
package textfile

import (
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// Encoding is a way of saving text as bytes.
type Encoding int

// The encodings that are read.
const (
	UTF8 Encoding = iota
	UTF16LittleEndian
	UTF16BigEndian
)

// EncodingOf goes by a text's first two bytes. UTF-16 shows by its byte-order
// mark, or by the zero byte that an ASCII character has in it.
func EncodingOf[Bytes string | []byte](start Bytes) Encoding {
	switch {
	case len(start) < 2:
		return UTF8
	case start[0] == 0, start[0] == 0xfe && start[1] == 0xff:
		return UTF16BigEndian
	case start[1] == 0, start[0] == 0xff && start[1] == 0xfe:
		return UTF16LittleEndian
	}
	return UTF8
}

// Decode gives saved text as UTF-8, with no byte-order mark.
func Decode(saved string) string {
	if encoding := EncodingOf(saved); encoding != UTF8 {
		saved = fromUTF16(saved, encoding)
	}
	return strings.TrimPrefix(saved, "\uFEFF")
}

func fromUTF16(saved string, encoding Encoding) string {
	high, low := 0, 1
	if encoding == UTF16LittleEndian {
		high, low = 1, 0
	}
	units := make([]uint16, 0, len(saved)/2+1)
	for ; len(saved) >= 2; saved = saved[2:] {
		units = append(units, uint16(saved[high])<<8|uint16(saved[low]))
	}
	if saved != "" {
		units = append(units, utf8.RuneError)
	}
	return string(utf16.Decode(units))
}
