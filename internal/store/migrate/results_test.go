package migrate_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// wantUpgraded stores old documents by "PARTITION SORT", and wants some of their fields
// the same before the migration and after it. A field that is null must be gone.
func wantUpgraded(t *testing.T, format int, stored, want map[string]string) {
	t.Helper()
	table := storetest.Local(t)
	keyOf := func(text string) store.Key {
		partition, sort, _ := strings.Cut(text, " ")
		return store.Key{Partition: partition, Sort: sort}
	}
	for key, doc := range stored {
		item := store.Item{Key: keyOf(key), Format: format, Revision: "old", Data: []byte(doc)}
		if err := table.Write(t.Context(), store.Change{Op: store.Overwrite, Item: item}); err != nil {
			t.Fatal(err)
		}
	}
	check := func(table store.Table) {
		t.Helper()
		for key, text := range want {
			var fields map[string]any
			got, err := store.Load[map[string]any](t.Context(), table, keyOf(key))
			if err != nil || json.Unmarshal([]byte(text), &fields) != nil {
				t.Fatal(key, err)
			}
			for name, value := range fields {
				if !cmp.Equal(got.Value[name], value) {
					t.Errorf("%s: %s is %v, want %v", key, name, got.Value[name], value)
				}
			}
		}
	}
	check(migrate.Reading(table))
	if _, err := migrate.Run(t.Context(), table); err != nil {
		t.Fatal(err)
	}
	check(table)
}

func TestAResultGetsBackTheFactsThatAMarkOverwrote(t *testing.T) {
	const inTime, late = `{"receivedAt":"2026-12-26T11:59:59Z",`, `{"receivedAt":"2026-12-26T12:00:00Z",`
	for old, want := range map[string]string{
		inTime + `"ranked":true,"inStreak":true,"assisted":true,"leading":true}`: `{"ranked":true,"inStreak":true,"bronzeAtBest":null,"leading":null}`,
		inTime + `"struck":true}`:                                  `{"ranked":true,"inStreak":true,"struck":true}`,
		inTime + `"struck":true,"cardsLeft":3}`:                    `{"ranked":true,"inStreak":false}`,
		inTime + `"struck":true,"cardsLeft":3,"lacking":0}`:        `{"ranked":true,"inStreak":true}`,
		inTime + `"struck":true,"cardsLeft":3,"struckWin":true}`:   `{"inStreak":true,"struckWin":null}`,
		inTime + `"setAside":true,"wasRanked":true}`:               `{"ranked":true,"setAside":true,"wasRanked":null}`,
		inTime + `"setAside":true,"wasRanked":true,"ranked":true}`: `{"ranked":true,"setAside":false}`,
		late + `"struck":true}`:                                    `{"ranked":false,"inStreak":false}`,
		late + `"inStreak":true}`:                                  `{"ranked":false,"inStreak":true}`,
	} {
		for _, result := range []string{"PLAYER#a RESULT#2026-12-25", "PLAYER#a RESULT-bonus#2026-12-25", "PLAYER#a RESULT-c#abc"} {
			wantUpgraded(t, 2, map[string]string{result: old, "CUSTOM#abc CUSTOM": `{"deal":1,"closesAt":"2026-12-26T12:00:00Z"}`}, map[string]string{result: want})
		}
	}
}

func TestAMonthLearnsWhichOfItsDaysWereStruck(t *testing.T) {
	wantUpgraded(t, 1, map[string]string{
		"PLAYER#a MONTH#2026-12":     `{"1":[1,28,50,0],"2":[54,0,54,0],"3":[54,0,54,48]}`,
		"PLAYER#a RESULT#2026-12-01": `{}`,
		"PLAYER#a RESULT#2026-12-02": `{"struck":true}`,
	}, map[string]string{"PLAYER#a MONTH#2026-12": `{"1":[1,28,50,0],"2":[54,0,54,8],"3":[54,0,54,0]}`})
}

func TestAChallengeHasOneSaltBeforeAndAfter(t *testing.T) {
	wantUpgraded(t, 2, map[string]string{"DEAL#2026-12-25 DEAL": `{"par":54}`, "CUSTOM#abc CUSTOM": `{"deal":1}`},
		map[string]string{"DEAL#2026-12-25 DEAL": `{"salt":"old","par":null}`, "CUSTOM#abc CUSTOM": `{"salt":"old"}`})
}

func TestALinkCodeGetsAMaker(t *testing.T) {
	wantUpgraded(t, 1, map[string]string{
		"PLAYER#a DEVICE#1": `{}`, "LINK#a GRANT": `{"playerId":"a"}`, "LINK#b GRANT": `{"playerId":"a","maker":"DEVICE#2"}`,
	}, map[string]string{"LINK#a GRANT": `{"maker":"DEVICE#1"}`, "LINK#b GRANT": `{"maker":"DEVICE#2"}`})
}
