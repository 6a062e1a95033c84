package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

// maxArrayBytes bounds a batch that is a JSON array, which is read whole.
const maxArrayBytes = 64 << 20

func verifyBatch(cmd *cobra.Command, path string) error {
	file, err := openText(cmd, path)
	if err != nil {
		return err
	}
	defer file.Close()
	out := bufio.NewWriter(cmd.OutOrStdout())
	var worst exitStatus
	games := 0
	err = eachGame(flushingReader{file, out}, func(entry verify.Entry) error {
		answer, err := entry.Judge(noChallenges)
		if err != nil {
			return err
		}
		games++
		worst = max(worst, statusOf(answer))
		return printJSON(out, answer)
	})
	switch err := cmp.Or(err, out.Flush()); {
	case err != nil:
		return fmt.Errorf("%s: %w", fileName(path), err)
	case games == 0:
		fmt.Fprintf(cmd.ErrOrStderr(), "%s holds no games.\n", fileName(path))
	case worst != 0:
		return worst
	}
	return nil
}

func statusOf(answer any) exitStatus {
	switch verdict, isVerdict := answer.(verify.Verdict); {
	case !isVerdict:
		return exitBadInput
	case !verdict.Valid:
		return exitIllegal
	}
	return 0
}

// eachGame takes JSON Lines as they come, and waits for the end only of what
// starts like an array.
func eachGame(source io.Reader, visit func(verify.Entry) error) error {
	buffered := bufio.NewReader(source)
	if firstMark(buffered) != '[' {
		return verify.EachLine(buffered, visit)
	}
	batch, err := io.ReadAll(io.LimitReader(buffered, maxArrayBytes+1))
	switch {
	case err != nil:
		return err
	case len(batch) > maxArrayBytes:
		return fmt.Errorf("a JSON array may take at most %d MiB: write a larger batch as JSON Lines", maxArrayBytes>>20)
	case verify.IsArray(batch):
		return verify.EachElement(batch, visit)
	}
	return verify.EachLine(bytes.NewReader(batch), visit)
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

func noChallenges(string) (verify.Game, error) {
	return verify.Game{}, problem.New(problem.BadRequest, `only the server knows the deck for a "date" or a "challenge": give "deal" or "deck"`)
}

// flushingReader sends the answers so far before it waits for more input, so
// that a program can feed lines through a pipe one at a time.
type flushingReader struct {
	io.Reader
	out *bufio.Writer
}

func (r flushingReader) Read(buffer []byte) (int, error) {
	if err := r.out.Flush(); err != nil {
		return 0, err
	}
	return r.Reader.Read(buffer)
}
