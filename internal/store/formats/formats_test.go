// These tests open what earlier releases stored, as frozen in
// testdata/stored/server-VERSION, and check that the API still answers as it did then.
// A version is a [store.Format], or one with a suffix for a release that only added to it.
package formats_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/server/datafolder"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/store/backup"
	"github.com/pyramid-daily/pyramid/internal/store/dynamo"
	"github.com/pyramid-daily/pyramid/internal/store/migrate"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/fixtures"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

// The files of one frozen format.
const (
	tableFile   = "pyramid.db.gz"
	exportFile  = "export.jsonl"
	backupFile  = "backup.jsonl"
	dynamoFile  = "dynamodb-items.jsonl"
	answersFile = "answers.json"
)

// answers are what the release that stored the data made of it. The
// credentials open nothing but these fixtures.
type answers struct {
	Token, PlayerID                   string
	RecoveryKey, LinkCode, InviteCode string
	Passkey                           apitest.Passkey
	// ReadKey, if the release had them, is that of the league with LeagueID.
	ReadKey, LeagueID string
	// OtherProofs are more bodies that POST /tokens takes.
	OtherProofs []apitest.Object
	// Replies holds the body of a GET for each path.
	Replies map[string]any
	// Others are more people, by name, and what they were shown.
	Others map[string]viewer
	// DeadTokens are those of deleted players and of devices that were signed out.
	DeadTokens []string
}

type viewer struct {
	Token   string
	Replies map[string]any
}

func frozenDir(t *testing.T, version string) string {
	return filepath.Join(fixtures.Root(t), "testdata", "stored", "server-"+version)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestEveryFormatStillOpens(t *testing.T) {
	dirs := must(filepath.Glob(frozenDir(t, "*")))
	for format := 1; format < store.Format; format++ {
		if !slices.Contains(dirs, frozenDir(t, strconv.Itoa(format))) {
			t.Errorf("format %d has not been frozen: if no release has stored it, do not raise store.Format past it", format)
		}
	}
	for _, dir := range dirs {
		read := func(name string) []byte { return must(os.ReadFile(filepath.Join(dir, name))) }
		var want answers
		if err := json.Unmarshal(read(answersFile), &want); err != nil {
			t.Fatal(err)
		}
		ways := map[string]func(*testing.T, frozen) store.Table{
			"folder": openFolder, "dynamo": openDynamo, "export": importInto(localTable, exportFile), "export into dynamo": importInto(dynamoTable, exportFile),
		}
		if _, err := os.Stat(filepath.Join(dir, backupFile)); err == nil {
			ways["backup"], ways["backup into dynamo"] = importInto(localTable, backupFile), importInto(dynamoTable, backupFile)
		}
		for name, open := range ways {
			t.Run(filepath.Base(dir)+"/"+name, func(t *testing.T) {
				t.Parallel()
				table := open(t, read)
				must(migrate.Run(t.Context(), table))
				want.check(t, table)
			})
		}
		// New functions serve before the migration, unless a deal has counters to be moved.
		if dir != frozenDir(t, "1") {
			t.Run(filepath.Base(dir)+"/unmigrated", func(t *testing.T) {
				t.Parallel()
				want.check(t, unmigrated(t, dir))
			})
		}
	}
}

// frozen reads one of a format's files.
type frozen func(name string) []byte

func openFolder(t *testing.T, read frozen) store.Table {
	folder := datafolder.Folder{Dir: t.TempDir(), Now: time.Now, Notes: io.Discard}
	content := must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(read(tableFile))))))
	if err := os.WriteFile(filepath.Join(folder.Dir, datafolder.TableFile), content, 0o600); err != nil {
		t.Fatal(err)
	}
	table, stop, err := folder.Start(t.Context(), func(store.Table) error { return nil })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = stop() })
	return table
}

func localTable(t *testing.T) store.Table  { return storetest.Local(t) }
func dynamoTable(t *testing.T) store.Table { return storetest.Dynamo(t, storetest.DynamoEndpoint(t)) }

func importInto(empty func(*testing.T) store.Table, name string) func(*testing.T, frozen) store.Table {
	return func(t *testing.T, read frozen) store.Table {
		table := empty(t)
		file := must(backup.Read(t.Context(), bytes.NewReader(read(name)), storetest.Local(t), allKinds))
		must(backup.Importer{Table: table}.Import(t.Context(), file))
		return table
	}
}

func openDynamo(t *testing.T, read frozen) store.Table {
	table, call := rawDynamo(t)
	for item := range bytes.Lines(read(dynamoFile)) {
		call("PutItem", apitest.Object{"Item": json.RawMessage(item)})
	}
	return table
}

// rawDynamo makes a table, and a way to call it that goes around our own encoding.
func rawDynamo(t *testing.T) (store.Table, func(operation string, input apitest.Object) []byte) {
	endpoint, name := storetest.DynamoEndpoint(t), storetest.TableName()
	table := must(dynamo.Open(t.Context(), name, endpoint))
	if err := table.CreateIfMissing(t.Context()); err != nil {
		t.Fatal(err)
	}
	return table, func(operation string, input apitest.Object) []byte {
		input["TableName"] = name
		request := must(http.NewRequest(http.MethodPost, endpoint, bytes.NewReader(must(json.Marshal(input)))))
		request.Header.Set("X-Amz-Target", "DynamoDB_20120810."+operation)
		request.Header.Set("Content-Type", "application/x-amz-json-1.0")
		request.Header.Set("Authorization", "AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/dynamodb/aws4_request")
		reply, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer reply.Body.Close()
		body := must(io.ReadAll(reply.Body))
		if reply.StatusCode != http.StatusOK {
			t.Fatalf("%s: %s", operation, body)
		}
		return body
	}
}

func (want answers) check(t *testing.T, table store.Table) {
	// With another secret, a deal that failed to open would not be dealt the same. The receipts' key needs its own.
	s := apitest.NewServer(t, table, func(settings *wiring.Settings) {
		settings.Secret, settings.SigningSecret, settings.Lag = "another", apitest.Secret, leaderboard.DynamoLag
	})
	// The stored results arrived in the microseconds after the clock's start, and are read after that.
	s.Clock.Advance(time.Second)
	viewer{want.Token, want.Replies}.check(t, s.Client, "Ibis")
	for name, other := range want.Others {
		other.check(t, s.Client, name)
	}
	for _, token := range want.DeadTokens {
		s.With("Authorization", "Bearer "+token).Get("/me").Want(401)
	}
	proofs := []apitest.Object{{"recoveryKey": want.RecoveryKey}, {"linkCode": want.LinkCode}, s.OfferPasskey(want.Passkey)}
	for _, proof := range append(proofs, want.OtherProofs...) {
		s.Post("/tokens", proof).Want(201, "id", want.PlayerID)
	}
	if want.ReadKey != "" {
		s.With("Authorization", "Bearer "+want.ReadKey).Get("/leagues/" + want.LeagueID + "/daily/today").Want(200)
	}
	newcomer := s.NewPlayer("Newcomer")
	newcomer.Post("/leagues/join", apitest.Object{"inviteCode": want.InviteCode}).Want(200)
	result := newcomer.Post("/daily/today/results", apitest.Object{"log": strings.Repeat("D U ", 5) + s.Win("today")}).Want(201, "rank", "3")

	stored := int(want.Replies["/daily/today/leaderboard"].(map[string]any)["players"].(float64))
	for _, players := range []int{stored + 1, stored} {
		s.Clock.Advance(time.Minute)
		s.Get("/daily/today/leaderboard").Want(200, "players", strconv.Itoa(players), "entries.#", strconv.Itoa(players))
		if audit := must(s.Services.Boards.Recount(t.Context(), "today")); audit.Results != players || len(audit.Repairs) > 0 {
			t.Errorf("a recount found %+v", audit)
		}
		if err := s.Services.Boards.SetStruck(t.Context(), result.Text("id"), true); err != nil {
			t.Fatal(err)
		}
	}
}

func (v viewer) check(t *testing.T, client apitest.Client, name string) {
	client.Token = v.Token
	for path, want := range v.Replies {
		var got any
		if err := json.Unmarshal(client.Get(path).Want(200).Body, &got); err != nil {
			t.Fatal(err)
		}
		compare(t, name+" "+path+" ", got, want)
	}
}

// compare requires that got has all that want has, but for the [breaks]. Objects may have gained fields.
func compare(t *testing.T, place string, got, want any) {
	if slices.ContainsFunc(breaks, func(changed *regexp.Regexp) bool { return changed.MatchString(place) }) {
		return
	}
	object, gotObject := got.(map[string]any)
	array, gotArray := got.([]any)
	if fields, ok := want.(map[string]any); ok && gotObject {
		for name, field := range fields {
			compare(t, place+"."+name, object[name], field)
		}
	} else if elements, ok := want.([]any); ok && gotArray && len(array) == len(elements) {
		for i, element := range elements {
			compare(t, place+"."+strconv.Itoa(i), array[i], element)
		}
	} else if !reflect.DeepEqual(got, want) {
		t.Errorf("%s is %.300v, and was %.300v", place, fmt.Sprint(got), fmt.Sprint(want))
	}
}
