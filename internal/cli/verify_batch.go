package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/terminal"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

func verifyBatch(cmd *cobra.Command, path string) error {
	file, err := openText(cmd, path)
	if err != nil {
		return err
	}
	defer file.Close()
	out := bufio.NewWriter(cmd.OutOrStdout())
	var worst exitStatus
	games := 0
	_, err = verify.EachEntry(flushingReader{file, out}, func(entry verify.Entry) error {
		answer, err := entry.Judge(noChallenges)
		if err != nil {
			return err
		}
		games++
		worst = max(worst, statusOf(answer))
		return terminal.PrintJSON(out, answer)
	})
	switch err := cmp.Or(err, out.Flush()); {
	case err != nil:
		return fmt.Errorf("%s: %w", terminal.FileName(path), err)
	case games == 0:
		fmt.Fprintf(cmd.ErrOrStderr(), "%s holds no games.\n", terminal.FileName(path))
	case worst != 0:
		return worst
	}
	return nil
}

func statusOf(answer verify.Answer) exitStatus {
	switch {
	case answer.Problem != nil:
		return exitBadInput
	case !answer.Verdict.Valid:
		return exitIllegal
	}
	return 0
}

func noChallenges(string) (engine.Setup, error) {
	return engine.Setup{}, problem.New(problem.BadRequest, `only the server knows the deck for a "date" or a "challenge": give "deal" or "deck"`)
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
