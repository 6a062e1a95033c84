package formats_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/server/datafolder"
	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/backup"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

var freeze = flag.String("freeze", "", "write the fixtures of this new `VERSION`; existing ones are never rewritten")

func TestFreezeANewFormat(t *testing.T) {
	if *freeze == "" {
		t.Skip("run with -freeze VERSION after changing what is stored")
	}
	dir := frozenDir(t, *freeze)
	if err := os.Mkdir(dir, 0o755); err != nil {
		t.Fatal(err)
	}
	data, table := filepath.Join(t.TempDir(), datafolder.TableFile), storetest.Local(t)
	must(migrate.Run(t.Context(), table))
	recorded := storeOneOfEverything(t, table)
	var export, packed, items bytes.Buffer
	must(backup.Export(t.Context(), table, backup.WithoutSecret, &export))
	err := table.SaveAs(t.Context(), data)

	packer := gzip.NewWriter(&packed)
	must(packer.Write(must(os.ReadFile(data))))

	remote, call := rawDynamo(t)
	batch := store.Batch{Table: remote}
	for _, item := range storetest.Dump(t, table) {
		err = errors.Join(err, batch.Add(t.Context(), store.Change{Op: store.Overwrite, Item: item}))
	}
	var scan struct{ Items []json.RawMessage }
	err = errors.Join(err, batch.Flush(t.Context()), packer.Close(), json.Unmarshal(call("Scan", apitest.Object{}), &scan))
	for _, item := range scan.Items {
		items.Write(append(item, '\n'))
	}
	for name, content := range map[string][]byte{
		tableFile: packed.Bytes(), exportFile: export.Bytes(), dynamoFile: items.Bytes(), answersFile: must(json.Marshal(recorded)),
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), content, 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
}

func storeOneOfEverything(t *testing.T, table store.Table) answers {
	type object = apitest.Object
	const past, today = "2026-11-30", "2026-12-25"
	s := apitest.NewServer(t, table)
	s.Clock.Set(past + "T12:00:00Z")
	ibis, oryx, guest, cheat := s.NewPlayer("Ibis 🦩"), s.NewPlayer("Oryx"), s.NewPlayer("Guest"), s.NewPlayer("Cheat")
	moved := guest.Post("/daily/today/results", object{"log": s.Win(past), "elapsedMs": 61_000, "playedOn": past}).Want(201).Text("id")
	struck := cheat.Post("/daily/today/results", object{"log": s.Win(past)}).Want(201).Text("id")
	ibis.Post("/me/merge", object{"token": guest.Token}).Want(200)
	guest.Delete("/me").Want(204)
	twin := s.NewPlayer("Twin")
	setAside := twin.Post("/daily/today/results", object{"log": "D", "resign": true}).Want(201).Text("id")
	ibis.Post("/me/merge", object{"token": twin.Token}).Want(200)

	s.Clock.Set(apitest.StartTime)
	late := ibis.Post("/daily/2026-12-01/results", object{"log": s.Win("2026-12-01")}).Want(201, "ranked", "false").Text("id")
	ibis.Post("/daily/today/results", object{"log": "D", "resign": true}).Want(201)
	ibis.Post("/daily/today/results", object{"log": s.Win(today)}).Want(200)
	oryx.Post("/daily/today/results", object{"log": "D S " + s.Win(today)}).Want(201)
	cheat.Post("/daily/today/results", object{"log": s.Win(today)}).Want(201)
	if err := errors.Join(s.Services.Boards.SetStruck(t.Context(), struck, true), s.Services.Moderation.SetHidden(t.Context(), cheat.ID, true)); err != nil {
		t.Fatal(err)
	}
	bot := s.As(s.Post("/players", object{"name": "Bot", "anonymous": true}).Want(201))
	unlisted := bot.Post("/daily/today/results", object{"log": s.Win(today)}).Want(201).Text("id")
	must(s.Services.Moderation.SetUnlisted(t.Context(), bot.ID, true))
	ibis.Post("/players/"+cheat.ID+"/reports", nil).Want(204)
	hosted := s.NewHost("Portal").SignIn("user-1")
	hosted.Post("/daily/today/results", object{"log": "D", "resign": true}).Want(201)
	hosted.Receipt("daily-" + today)
	s.SealForADay()
	for slot, game := range map[string]object{
		"free":       {"deal": 1, "rules": "three-pass", "log": "Kc D U", "elapsedMs": 5000, "assisted": true},
		today:        {"date": today, "log": "D", "playedOn": today},
		"2026-12-24": {"deck": s.Get("/daily/today").Text("deck.*"), "log": ""},
	} {
		ibis.With("If-None-Match", "*").Do(http.MethodPut, "/me/checkpoints/"+slot, game).Want(201)
	}
	league := ibis.Post("/leagues", object{"name": "Breakfast"}).Want(201)
	oryx.Post("/leagues/join", object{"inviteCode": league.Text("inviteCode")}).Want(200)
	challengePaths := storeChallenges(t, s, ibis, oryx, league.Text("id"))
	passkey, answer := ibis.MakePasskey(apitest.PublicURL)
	ibis.Post("/me/passkeys", answer).Want(201)

	recorded := answers{
		Token: ibis.Token, PlayerID: ibis.ID, Passkey: passkey, InviteCode: league.Text("inviteCode"), Replies: object{},
		RecoveryKey: ibis.Post("/me/recovery-key", nil).Want(201).Text("recoveryKey"), LinkCode: ibis.Post("/me/link-codes", nil).Want(201).Text("code"),
	}
	recorded.ReadKey, recorded.LeagueID = ibis.Post("/leagues/"+league.Text("id")+"/read-key", nil).Want(201).Text("readKey"), league.Text("id")
	recorded.OtherProofs = []object{
		{"ticket": s.Post("/tokens/preview", object{"recoveryKey": recorded.RecoveryKey}).Want(200).Text("ticket")},
		{"recoveryKey": ibis.Post("/me/recovery-key/draft", nil).Want(201).Text("recoveryKey")},
	}
	leaguePath := "/leagues/" + league.Text("id")
	for _, path := range append(challengePaths,
		"/daily/"+past, "/daily/"+past+"/solution", "/daily/"+past+"/leaderboard", "/daily/today", "/daily/today/leaderboard",
		"/results/"+moved, "/results/"+struck, "/results/"+setAside, "/results/"+late, "/results/"+unlisted, "/me", "/me/calendar", "/me/export", "/keys",
		leaguePath, leaguePath+"/daily/today", leaguePath+"/standings/today",
	) {
		recorded.Replies[path] = json.RawMessage(ibis.Get(path).Want(200).Body)
	}
	return recorded
}

// storeChallenges adds the kept settings and a challenge of each kind, and returns the paths that show them.
func storeChallenges(t *testing.T, s apitest.Server, ibis, oryx apitest.Client, leagueID string) (paths []string) {
	type object = apitest.Object
	must(settings.Keep(t.Context(), s.Services.Challenges.Table, settings.Values{settings.WeekFrom: "2027-01-04"}))
	for _, id := range []string{
		"bonus-2026-12-25",
		oryx.Post("/challenges", object{"deal": 1, "goal": "cards:K", "name": "Kings"}).Want(201).Text("id"),
		ibis.Post("/challenges", object{"random": true, "rules": "three-pass", "league": leagueID}).Want(201).Text("id"),
	} {
		path := "/challenges/" + id
		result := ibis.Post(path+"/results", object{"log": ibis.WinOf(id), "assisted": true}).Want(201).Text("id")
		oryx.Post(path+"/results", object{"log": "D", "resign": true}).Want(201)
		ibis.Do(http.MethodPut, "/me/checkpoints/"+id, object{"challenge": id, "log": "D"}).Want(201)
		paths = append(paths, path, path+"/leaderboard", "/results/"+result)
	}
	return append(paths, "/me/challenges", "/leagues/"+leagueID+"/challenges")
}
