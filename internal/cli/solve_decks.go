package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/terminal"
	"github.com/pyramid-daily/pyramid/internal/textfile"
	"github.com/pyramid-daily/pyramid/internal/typed"
)

// origin says which deck an answer is for: a numbered deal, or a file's line.
type origin struct {
	Deal int `json:"deal,omitempty"`
	Line int `json:"line,omitempty"`
}

type deckList struct {
	decks   []engine.Deck
	origins []origin
}

func (l *deckList) add(deck engine.Deck, from origin) {
	l.decks, l.origins = append(l.decks, deck), append(l.origins, from)
}

// rangeSyntax takes A-B, with any spaces around the dash, or a single number.
var rangeSyntax = regexp.MustCompile(`^\s*(\d{1,9})(?:\s*-\s*(\d{1,9}))?\s*$`)

func dealRange(text string) (list deckList, err error) {
	match := rangeSyntax.FindStringSubmatch(typed.Plain(text))
	if match == nil {
		return list, fmt.Errorf("--deals %q is not a range: write the first and last deal, like 1-%d", text, engine.MaxDeal)
	}
	// The pattern lets only numbers through.
	first, _ := strconv.Atoi(match[1])
	last, _ := strconv.Atoi(cmp.Or(match[2], match[1]))
	if first > last {
		return list, fmt.Errorf("--deals %q runs backwards: write %d-%d", text, last, first)
	}
	if _, err := engine.Deal(last); err != nil {
		return list, fmt.Errorf("--deals %q: %w", text, err)
	}
	for n := first; n <= last; n++ {
		deck, err := engine.Deal(n)
		if err != nil {
			return list, fmt.Errorf("--deals %q: %w", text, err)
		}
		list.add(deck, origin{Deal: n})
	}
	return list, nil
}

// readDecks reads the whole file first, so that a bad line is reported at once
// and not after minutes of solving, with half the output written.
func readDecks(cmd *cobra.Command, path string) (list deckList, err error) {
	file, err := openText(cmd, path)
	if err != nil {
		return list, err
	}
	defer file.Close()
	lines := bufio.NewScanner(textfile.WithLF(file))
	number := 1
	for ; lines.Scan(); number++ {
		if err := list.addLine(cmd, lines.Text(), number); err != nil {
			return list, fmt.Errorf("%s, line %d: %w", terminal.FileName(path), number, err)
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return list, fmt.Errorf("%s, line %d: the line is too long for one deck", terminal.FileName(path), number)
	case err != nil:
		return list, err
	case len(list.decks) == 0:
		return list, fmt.Errorf("%s holds no decks", terminal.FileName(path))
	}
	return list, nil
}

func (l *deckList) addLine(cmd *cobra.Command, line string, number int) error {
	deck, err := parseDeck(cmd, line)
	if err == nil {
		l.add(deck, origin{Line: number})
		return nil
	}
	// What is blank or a comment is the engine's to say: such a line holds no cards.
	_, err = engine.ParseDeck(line)
	if wrong, ok := errors.AsType[*engine.WrongCardsError](err); ok && wrong.Count == 0 {
		return nil
	}
	// Parsed at its own line, the text gets its real place in the engine's message.
	_, err = parseDeck(cmd, strings.Repeat("\n", number-1)+line)
	if len(l.decks) == 0 {
		return fmt.Errorf("%w (--decks takes a whole deck on each line; --deck takes one deck in rows)", err)
	}
	return err
}
