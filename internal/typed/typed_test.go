package typed_test

import (
	"testing"

	"github.com/pyramid-daily/pyramid/internal/typed"
)

func TestPlain(t *testing.T) {
	for text, want := range map[string]string{
		"ＺＳＹ５３－ａｂ":              "ZSY53-ab",
		"7GQー2Mｰ𝐗−K–4":          "7GQ-2M-X-K-4",
		"٢٠٢٦-۱۲-२५":            "2026-12-25",
		"\u200f12\u3000\u00a09": "12  9",
		"1\ufe0f 山":             "1 山",
	} {
		if got := typed.Plain(text); got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
}
