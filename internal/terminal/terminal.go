// Package terminal holds what all the subcommands share in reading their
// arguments and in printing.
package terminal

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/typed"
)

// UsageError points from a mistake to the command's help.
func UsageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w (see '%s --help')", err, cmd.CommandPath())
}

// PrintJSON prints a value on one line.
func PrintJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// Counted gives "1 move" or "2 moves".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// OpenFile opens a file, or standard input for "-".
func OpenFile(cmd *cobra.Command, path string) (io.ReadCloser, error) {
	if path == "-" {
		return io.NopCloser(cmd.InOrStdin()), nil
	}
	return os.Open(path)
}

// FileName is what a message calls the file that [OpenFile] opened.
func FileName(path string) string {
	if path == "-" {
		return "standard input"
	}
	return path
}

// DecimalFlag is a whole number in base 10. The library's own reads 010 as 8.
type DecimalFlag int

// Decimal makes a flag that sets value.
func Decimal(value *int, usual int) *DecimalFlag {
	*value = usual
	return (*DecimalFlag)(value)
}

// Set implements the library's flag.
func (d *DecimalFlag) Set(text string) error {
	number, err := strconv.Atoi(typed.Plain(text))
	if err != nil {
		return errors.New("write a whole number")
	}
	*d = DecimalFlag(number)
	return nil
}

func (d *DecimalFlag) String() string { return strconv.Itoa(int(*d)) }

// Type implements the library's flag.
func (d *DecimalFlag) Type() string { return "number" }

// ParseHTTPURL reads the value of a flag, which an error names.
func ParseHTTPURL(flag, text string) (*url.URL, error) {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Host == "" || parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, fmt.Errorf("%s: %q is not a URL that starts with http:// or https://", flag, text)
	}
	return parsed, nil
}
