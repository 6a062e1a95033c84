package verify

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"github.com/pyramid-daily/pyramid/internal/problem"
)

// Entry is one game of a batch, with its line or place from 1.
type Entry struct {
	Line int
	JSON []byte
}

// Judge returns the entry's Verdict, or the *problem.Problem that is wrong with
// it. An error is the server's fault, and should end the batch.
func (e Entry) Judge(find Finder) (any, error) {
	verdict, err := JSON(e.JSON, find)
	if bytes.HasPrefix(e.JSON, []byte("[")) {
		err = problem.New(problem.BadRequest, "expected a JSON object, not an array: write each game on a line of its own")
	}
	if refusal, ok := errors.AsType[*problem.Problem](err); ok {
		located := *refusal
		located.Line = e.Line
		return &located, nil
	}
	return verdict, err
}

// EachLine visits the entries of JSON Lines in constant memory, skipping blank
// lines and those that start with #. An entry's JSON is valid during the visit
// alone. A line over the limit is cut just past it, so that Judge refuses it.
func EachLine(source io.Reader, visit func(Entry) error) error {
	reader := bufio.NewReaderSize(source, MaxBodyBytes+len("\r\n")+1)
	for number := 1; ; number++ {
		line, err := reader.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			line = bytes.Clone(line)
			err = skipLine(reader)
		} else {
			line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF")))
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return err
		}
		if len(line) > 0 && line[0] != '#' {
			if err := visit(Entry{number, line}); err != nil {
				return err
			}
		}
		if err != nil {
			return nil //nolint:nilerr // The end of the input.
		}
	}
}

func skipLine(reader *bufio.Reader) error {
	for {
		if _, err := reader.ReadSlice('\n'); !errors.Is(err, bufio.ErrBufferFull) {
			return err
		}
	}
}

// IsArray tells a JSON array from JSON Lines, even those whose first line is, wrongly, an array.
func IsArray(batch []byte) bool {
	first, _, hasMore := bytes.Cut(bytes.TrimSpace(batch), []byte("\n"))
	return bytes.HasPrefix(first, []byte("[")) && (!hasMore || !json.Valid(first))
}

// EachElement visits the entries of a JSON array.
func EachElement(array []byte, visit func(Entry) error) error {
	var elements []json.RawMessage
	if err := json.Unmarshal(array, &elements); err != nil {
		return explainJSON(err)
	}
	for i, element := range elements {
		if err := visit(Entry{i + 1, element}); err != nil {
			return err
		}
	}
	return nil
}
