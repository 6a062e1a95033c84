package migrate

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// Until format 3, a strike or a merge cleared a result's "ranked" and "inStreak", and
// other fields remembered some of what they had been. In format 3 those two are facts
// that stay, and "struck" and "setAside" are marks beside them.

type markedResult struct {
	CardsLeft  int
	Lacking    *int
	ReceivedAt time.Time

	Ranked, Struck, StruckWin, SetAside, InStreak bool
}

func (r markedResult) won() bool {
	if r.Lacking != nil {
		return *r.Lacking == 0
	}
	return r.CardsLeft == 0
}

func withFacts(ctx context.Context, table store.Table, item store.Item) (any, error) {
	old, err := store.Decode[markedResult](item)
	if err != nil {
		return nil, err
	}
	result := old.Value
	if result.Ranked {
		// A guest's result stayed on the board if the account's had come too late for it.
		result.SetAside = false
	} else if result.Struck || result.SetAside {
		closesAt, err := closeOf(ctx, table, item.Key)
		if err != nil {
			return nil, err
		}
		result.Ranked = result.ReceivedAt.Before(closesAt)
		// The first release's strikes did not set "struckWin".
		result.InStreak = result.InStreak || result.StruckWin || result.Ranked && result.won()
	}
	return document(func(_ store.Key, doc fields) (fields, error) {
		for name, value := range map[string]bool{"ranked": result.Ranked, "inStreak": result.InStreak, "setAside": result.SetAside} {
			doc[name] = json.RawMessage(fmt.Sprint(value))
		}
		delete(doc, "struckWin")
		delete(doc, "wasRanked")
		delete(doc, "leading")
		return doc, nil
	})(ctx, table, item)
}

// closeOf returns when the challenge closes that a result is for.
func closeOf(ctx context.Context, table store.Table, result store.Key) (time.Time, error) {
	series, name, _ := strings.Cut(result.Sort, "#")
	if series == "RESULT-c" {
		made, err := store.Load[struct{ ClosesAt time.Time }](ctx, table, store.Key{Partition: "CUSTOM#" + name, Sort: "CUSTOM"})
		return made.Value.ClosesAt, err
	}
	date, err := time.Parse(time.DateOnly, name)
	if err != nil {
		return date, fmt.Errorf("item %s is damaged: its key names no date", result)
	}
	return date.Add(36 * time.Hour), nil
}

// withStrikes marks the days of a month whose results the first release struck. It
// gave those the flags of a late result, so only the result itself can tell.
func withStrikes(ctx context.Context, table store.Table, item store.Item) (any, error) {
	const ranked, inStreak, struck, notStruck, setAside = 1, 4, 8, 16, 32
	month, err := store.Decode[map[int][4]int](item)
	if err != nil {
		return nil, err
	}
	var unsure []int
	var keys []store.Key
	for number, day := range month.Value {
		if day[3]&(ranked|inStreak|struck|notStruck) == 0 {
			sort := fmt.Sprintf("RESULT%s-%02d", strings.TrimPrefix(item.Sort, "MONTH"), number)
			unsure, keys = append(unsure, number), append(keys, store.Key{Partition: item.Partition, Sort: sort})
		}
		day[3] &^= notStruck | setAside
		month.Value[number] = day
	}
	results, err := store.LoadAll[markedResult](ctx, table, keys)
	for i, result := range results {
		if day := month.Value[unsure[i]]; result.Value.Struck {
			day[3] |= struck
			month.Value[unsure[i]] = day
		}
	}
	return month.Value, err
}

// withSalt gives a challenge the secret that masks unnamed players. Every reader must
// work out the same one, so it is the item's revision, which is random and never sent.
func withSalt(ctx context.Context, table store.Table, item store.Item) (any, error) {
	return document(func(_ store.Key, challenge fields) (_ fields, err error) {
		// A deal repeated these from its key and its solution.
		delete(challenge, "series")
		delete(challenge, "date")
		delete(challenge, "par")
		challenge["salt"], err = json.Marshal(item.Revision)
		return challenge, err
	})(ctx, table, item)
}
