package verify

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/strictjson"
	"github.com/pyramid-daily/pyramid/internal/textfile"
)

// Entry is one game of a batch, with its line or place from 1.
type Entry struct {
	Line int
	JSON []byte
}

// Answer is what a batch says of an entry: its verdict, or else the problem with it.
type Answer struct {
	// ID is the entry's "id", as it was sent, so that a client can match the two.
	ID      json.RawMessage
	Verdict Verdict
	Problem *problem.Problem
}

// MarshalJSON implements json.Marshaler.
func (a Answer) MarshalJSON() ([]byte, error) {
	if a.Problem != nil {
		return json.Marshal(struct {
			label
			*problem.Problem
		}{label{a.ID}, a.Problem})
	}
	return json.Marshal(struct {
		label
		Verdict
	}{label{a.ID}, a.Verdict})
}

type label struct {
	ID json.RawMessage `json:"id,omitempty"`
}

// Judge answers the entry. An error is the server's fault, and should end the batch.
func (e Entry) Judge(find Finder) (Answer, error) {
	var sent label
	_ = json.Unmarshal(e.JSON, &sent) // What is not a JSON object has no id, and is refused below.
	verdict, err := JSON(e.JSON, find)
	if bytes.HasPrefix(e.JSON, []byte("[")) {
		err = problem.New(problem.BadRequest, "expected a JSON object, not an array: write each game on a line of its own")
	}
	if refusal, ok := errors.AsType[*problem.Problem](err); ok {
		located := *refusal
		located.Line = e.Line
		return Answer{ID: sent.ID, Problem: &located}, nil
	}
	return Answer{ID: sent.ID, Verdict: verdict}, err
}

// maxArrayBytes bounds a batch that is a JSON array, which is read whole.
const maxArrayBytes = 64 << 20

// EachEntry visits the games of a batch, which is JSON Lines or one JSON array, and says
// which it was. Lines are visited as they come. An entry's JSON is valid during its visit alone.
func EachEntry(batch io.Reader, visit func(Entry) error) (isArray bool, err error) {
	source := bufio.NewReader(textfile.WithLF(batch))
	if firstMark(source) != '[' {
		return false, eachLine(source, visit)
	}
	text, err := io.ReadAll(io.LimitReader(source, maxArrayBytes+1))
	if err != nil {
		return false, err
	}
	if len(text) > maxArrayBytes {
		return true, problem.New(problem.TooLarge, "a JSON array may take at most %d MiB: write a larger batch as JSON Lines", maxArrayBytes>>20)
	}
	// A first line that is a whole array, with more after it, is a wrong line of JSON Lines.
	if first, _, hasMore := bytes.Cut(bytes.TrimSpace(text), []byte("\n")); hasMore && json.Valid(first) {
		return false, eachLine(bytes.NewReader(text), visit)
	}
	return true, eachElement(text, visit)
}

// firstMark looks ahead to the first byte that is not white space, or gives 0.
func firstMark(source *bufio.Reader) byte {
	for length := 1; ; length++ {
		start, err := source.Peek(length)
		if err != nil {
			return 0
		}
		if mark := bytes.TrimSpace(start[length-1:]); len(mark) > 0 {
			return mark[0]
		}
	}
}

// eachLine visits the entries of JSON Lines in constant memory, skipping blank
// lines and those that start with #. A line over the limit is cut just past it,
// so that Judge refuses it.
func eachLine(source io.Reader, visit func(Entry) error) error {
	reader := bufio.NewReaderSize(source, MaxBodyBytes+len("\n")+1)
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

func eachElement(array []byte, visit func(Entry) error) error {
	var elements []json.RawMessage
	if err := json.Unmarshal(array, &elements); err != nil {
		return strictjson.Explain(err)
	}
	for i, element := range elements {
		if err := visit(Entry{i + 1, element}); err != nil {
			return err
		}
	}
	return nil
}
