package textfile_test

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/textfile"
)

func TestOnlyAByteOrderMarkMeansUTF16(t *testing.T) {
	saved := map[string]string{"K\x00c\x00": "K\x00c\x00", "D": "D", "": ""}
	for _, encode := range fixtures.Encodings {
		saved[encode("K♣ 🂡")] = "K♣ 🂡"
	}
	for bytes, want := range saved {
		if got, err := io.ReadAll(textfile.NewReader(strings.NewReader(bytes))); string(got) != want || err != nil {
			t.Errorf("%q gave %q, %v", bytes, got, err)
		}
	}
}

func TestEveryLineEndBecomesOneLF(t *testing.T) {
	got, err := io.ReadAll(textfile.WithLF(iotest.OneByteReader(strings.NewReader("a\r\nb\rc\n\r\r\nd\r"))))
	if string(got) != "a\nb\nc\n\n\nd\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
