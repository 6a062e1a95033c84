package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/strictjson"
	"github.com/pyramid-daily/pyramid/internal/terminal"
	"github.com/pyramid-daily/pyramid/internal/textfile"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

// maxFileBytes bounds a file that holds one deck or one log.
const maxFileBytes = 4 << 20

// openText opens a file, or standard input for "-", as UTF-8 whether it was
// saved as that or as UTF-16.
func openText(cmd *cobra.Command, path string) (io.ReadCloser, error) {
	file, err := terminal.OpenFile(cmd, path)
	if err != nil {
		return nil, err
	}
	return struct {
		io.Reader
		io.Closer
	}{textfile.NewReader(file), file}, nil
}

// A parser reads a file's text for a command, whose flags the text may have to agree with.
type parser[T any] func(cmd *cobra.Command, text string) (T, error)

// parseFile reads a small file and parses it, naming the file in any error.
func parseFile[T any](cmd *cobra.Command, path string, parse parser[T]) (none T, _ error) {
	file, err := openText(cmd, path)
	if err != nil {
		return none, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxFileBytes+1))
	if err != nil {
		return none, err
	}
	if len(text) > maxFileBytes {
		return none, fmt.Errorf("%s is larger than %d MiB", terminal.FileName(path), maxFileBytes>>20)
	}
	value, err := parse(cmd, string(text))
	if err != nil {
		return none, fmt.Errorf("%s: %w", terminal.FileName(path), err)
	}
	return value, nil
}

// checkTerms refuses JSON that names other rules or another goal than the usual ones, unless a flag
// says which to use. A file does not get to choose what it is judged by, and is not quietly overruled.
func checkTerms(cmd *cobra.Command, text string) error {
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
		return nil
	}
	var named struct {
		Rules string `json:"rules"`
		Goal  string `json:"goal"`
	}
	if err := strictjson.Decode([]byte(text), &named, verify.Printed...); err != nil {
		return err
	}
	switch rules, goal, err := (verify.Setup{Rules: named.Rules, Goal: named.Goal}).Terms(); {
	case err != nil:
		return err
	case rules != engine.Classic && !cmd.Flags().Changed("rules"):
		return fmt.Errorf("it is a game under %[1]s rules: add --rules %[1]s", rules)
	case goal != engine.Clear && !cmd.Flags().Changed("goal"):
		return fmt.Errorf("it is a game with the goal %[1]s: add --goal %[1]s", goal)
	}
	return nil
}

// These read a deck or a log as people type it, or as programs write it in JSON.
var (
	parseDeck      = typedOrJSON("deck", engine.ParseDeck, verify.Text.Deck)
	parseShortDeck = typedOrJSON("deck", engine.ParseShortDeck, verify.Text.ShortDeck)
	parseLog       = typedOrJSON("log", engine.ParseLog, verify.Text.Log)
)

func typedOrJSON[T any](name string, typed func(string) (T, error), fromField func(verify.Text) (T, error)) parser[T] {
	return func(cmd *cobra.Command, text string) (none T, _ error) {
		field, err := jsonField(text, name)
		switch {
		case errors.Is(err, errNotJSON):
			return typed(text)
		case err != nil:
			return none, err
		}
		if err := checkTerms(cmd, text); err != nil {
			return none, err
		}
		return fromField(field)
	}
}

// parsePosition also takes the position out of JSON that has one, as verify and solve print.
func parsePosition(_ *cobra.Command, text string) (engine.Layout, error) {
	var parts map[string]any
	if json.Unmarshal([]byte(text), &parts) != nil {
		return engine.ParseLayout(text)
	}
	if parts["rules"] != nil || parts["goal"] != nil {
		return engine.Layout{}, errors.New("a position holds no rules and no goal: give them with --rules and --goal")
	}
	if inner, ok := parts["position"].(map[string]any); ok {
		parts = inner
	}
	// The engine reads JSON's punctuation, but not its escapes.
	var plain strings.Builder
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		if parts[name] != nil {
			fmt.Fprintf(&plain, "%s: %v\n", name, parts[name])
		}
	}
	return engine.ParseLayout(plain.String())
}

var errNotJSON = errors.New("not JSON")

// jsonField takes a field as the API does, alone or in an object such as those
// that deal and solve print.
func jsonField(text, name string) (field verify.Text, err error) {
	if !strings.Contains(text, `"`) || !json.Valid([]byte(text)) {
		return field, errNotJSON
	}
	var object map[string]verify.Text
	if json.Unmarshal([]byte(text), &object) != nil {
		err = json.Unmarshal([]byte(text), &field)
		return field, err
	}
	field, found := object[name]
	if !found {
		return field, fmt.Errorf("the JSON object has no %q", name)
	}
	return field, nil
}
