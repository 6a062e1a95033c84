package sitebuild

import (
	"bytes"
	"compress/gzip"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
)

const (
	// brotliSuffix marks a file's ready-made Brotli form.
	brotliSuffix = ".br"
	// The WebAssembly is within its budget only at the build's level, which takes
	// seconds: too long for a visitor to wait.
	buildLevel, requestLevel = 11, 9
)

// precompress adds the Brotli form of a file beside it.
func (f fileSet) precompress(name string) error {
	made, err := cached("brotli-"+contentHash(f[name]), func() (fileSet, error) {
		return fileSet{brotliSuffix: compress(f[name], brotliAt(buildLevel))}, nil
	})
	f[name+brotliSuffix] = made[brotliSuffix]
	return err
}

type compressor func(io.Writer) io.WriteCloser

func brotliAt(level int) compressor {
	return func(w io.Writer) io.WriteCloser { return brotli.NewWriterLevel(w, level) }
}

func gzipped(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }

func compress(content []byte, with compressor) []byte {
	var out bytes.Buffer
	w := with(&out)
	_, _ = w.Write(content) // A bytes.Buffer does not fail.
	_ = w.Close()
	return out.Bytes()
}

// lazyEncodings compresses content once for each encoding, when first asked.
func lazyEncodings(content []byte) map[string]func() []byte {
	lazily := func(with compressor) func() []byte {
		return sync.OnceValue(func() []byte { return compress(content, with) })
	}
	return map[string]func() []byte{
		"br":   lazily(brotliAt(requestLevel)),
		"gzip": lazily(gzipped),
	}
}

// chooseEncoding returns the best encoding that an Accept-Encoding header allows, or "".
func chooseEncoding(header string) string {
	var accepted []string
	for entry := range strings.SplitSeq(strings.ToLower(strings.ReplaceAll(header, " ", "")), ",") {
		name, weight, _ := strings.Cut(entry, ";q=")
		if q, err := strconv.ParseFloat(weight, 64); err != nil || q > 0 {
			accepted = append(accepted, name)
		}
	}
	for _, encoding := range []string{"br", "gzip"} {
		if slices.Contains(accepted, encoding) {
			return encoding
		}
	}
	return ""
}
