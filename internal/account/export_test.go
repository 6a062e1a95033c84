package account_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// inDownload says where the download has each kind of item that names a player, and
// each field of a profile. A new kind fails the test below until it is here, and there.
var inDownload = map[string]string{
	"PLAYER DEVICE": "devices.0.label", "PLAYER PASSKEYS": "passkeys.0.label", "PLAYER CHECKPOINT": "checkpoints.0.log",
	"PLAYER RESULT": "results.0.log", "PLAYER RESULT-bonus": "bonusResults.0.log", "PLAYER RESULT-c": "challenges.0.result.log",
	"PLAYER SLOTS": "checkpoints.0.slot", "PLAYER ASIDE": "setAside.0.log", "BOARD ENTRY": "results.0.rank",
	"PLAYER MONTH": "days.0.inStreak", "PLAYER MONTH-bonus": "bonusResults.0.outcome",
	"PLAYER LISTED": "challenges.0.id", "CUSTOM CUSTOM": "challenges.0.createdBy.id",
	"PLAYER LEAGUES": "leagues.0.id", "LEAGUE LEAGUE": "leagues.0.joinedAt",
	"REPORTS": "reports.received.0.madeAt", "RECOVERY GRANT": "player.hasRecoveryKey",

	"PROFILE name": "player.name", "PROFILE createdAt": "player.createdAt", "PROFILE anonymous": "player.anonymous",
	"PROFILE hidden": "player.hidden", "PROFILE signedIn": "player.signedIn",
	"PROFILE recoveryHash": "player.hasRecoveryKey", "PROFILE recoveryDraft": "player.hasRecoveryKeyDraft",
}

// These hold a sign-in for some minutes, under the hash of a secret. Nothing can find them from the player.
var passing = regexp.MustCompile(`^(LINK|TICKET|CEREMONY) `)

func kindsOf(t *testing.T, item store.Item) (kinds []string) {
	partition, _, _ := strings.Cut(item.Partition, "#")
	sort, _, _ := strings.Cut(item.Sort, "#")
	if partition == item.Partition {
		return []string{partition}
	}
	if sort != "PROFILE" {
		return []string{partition + " " + sort}
	}
	var profile map[string]any
	if err := json.Unmarshal(item.Data, &profile); err != nil {
		t.Fatal(err)
	}
	for field := range profile {
		kinds = append(kinds, "PROFILE "+field)
	}
	return kinds
}

// recording keeps every item that is written, even if it is removed again.
func recording(t *testing.T) (store.Table, *[]store.Item) {
	var written []store.Item
	return &watched{storetest.Local(t), func(changes []store.Change) error {
		for _, change := range changes {
			if change.Data != nil {
				written = append(written, change.Item)
			}
		}
		return nil
	}}, &written
}

func TestTheDownloadKnowsEveryKindOfItemThatNamesAPlayer(t *testing.T) {
	table, written := recording(t)
	// The tour calls every route.
	apitest.Tour(t, apitest.NewServer(t, table).Handler, apitest.PublicURL)
	var players []string
	for _, item := range *written {
		if item.Sort == "PROFILE" {
			players = append(players, strings.TrimPrefix(item.Partition, "PLAYER#"))
		}
	}
	namesAPlayer, found := regexp.MustCompile(strings.Join(players, "|")), map[string]bool{}
	for _, item := range *written {
		if namesAPlayer.MatchString(item.String() + string(item.Data)) {
			for _, kind := range kindsOf(t, item) {
				found[kind] = true
			}
		}
	}
	// Only a guest has the first, which the next test checks. The other lasts while a deletion runs.
	delete(found, "PROFILE mergedInto")
	delete(found, "PROFILE deletingUntil")
	for kind := range found {
		if inDownload[kind] == "" && !passing.MatchString(kind) {
			t.Errorf("the download leaves out %q: add it to Export, and to inDownload", kind)
		}
	}
	if len(found) < len(inDownload)/2 {
		t.Errorf("the tour stored only %v", found)
	}
}

func TestTheDownloadHoldsEachOfThem(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	ibis, guest, oryx := s.NewPlayer("Ibis"), s.NewPlayer("Guest"), s.NewPlayer("Oryx")
	ibis.Post("/daily/today/results", apitest.Object{"log": s.Win("today")}).Want(201)
	ibis.Post(bonus+"/results", givingUp).Want(201)
	ibis.Post(newChallenge(ibis)+"/results", givingUp).Want(201)
	guest.Post("/daily/today/results", givingUp).Want(201)
	ibis.Post("/me/merge", apitest.Object{"token": guest.Token}).Want(200, "done", "true")
	ibis.Post("/leagues", apitest.Object{"name": "Breakfast"}).Want(201)
	ibis.Do(http.MethodPut, "/me/checkpoints/free", apitest.Object{"deal": 1, "log": "D"}).Want(201)
	ibis.Do(http.MethodPatch, "/me", apitest.Object{"anonymous": true}).Want(200)
	ibis.Post("/me/recovery-key", nil).Want(201)
	ibis.Post("/me/recovery-key/draft", nil).Want(201)
	_, passkey := ibis.MakePasskey(apitest.PublicURL)
	ibis.Post("/me/passkeys", passkey).Want(201)
	ibis.Post("/players/"+oryx.ID+"/reports", nil).Want(204)
	oryx.Post("/players/"+ibis.ID+"/reports", nil).Want(204)
	if err := s.Services.Moderation.SetHidden(t.Context(), ibis.ID, true); err != nil {
		t.Fatal(err)
	}
	download := ibis.Get("/me/export").Want(200, "reports.made.*.playerId", oryx.ID, "reports.received.*.playerId", ibis.ID, "setAside.*.log", "D")
	for kind, path := range inDownload {
		if text := download.Text(path); text == apitest.Absent || text == "false" {
			t.Errorf("%s: %s is %s", kind, path, text)
		}
	}
	guest.Get("/me/export").Want(200, "player.mergedInto", ibis.ID)
	if _, err := s.Services.Moderation.SetUnlisted(t.Context(), ibis.ID, true); err != nil {
		t.Fatal(err)
	}
	ibis.Get("/me/export").Want(200, "player.unlisted", "true")
}

func TestADownloadOfLongGamesComesInSmallPages(t *testing.T) {
	s := apitest.NewServer(t, storetest.Local(t))
	ibis := s.NewPlayer("Ibis")
	const games = 60
	long := apitest.Object{"deal": 1, "log": strings.Repeat("D U ", 10_000)}
	for i := range games {
		ibis.Do(http.MethodPut, fmt.Sprint("/me/checkpoints/game-", i), long).Want(201)
	}
	slots := map[string]bool{}
	for cursor := ""; cursor != apitest.Absent; {
		page := ibis.Get("/me/export?cursor=" + cursor).Want(200)
		if len(page.Body) > 3<<19 {
			t.Errorf("a page has %d bytes", len(page.Body))
		}
		for slot := range strings.FieldsSeq(page.Text("checkpoints.*.slot")) {
			slots[slot] = true
		}
		cursor = page.Text("next")
	}
	if len(slots) != games {
		t.Errorf("the pages have %d games", len(slots))
	}
}
