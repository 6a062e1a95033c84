package server_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/pyramid-daily/pyramid/internal/server/settings"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
)

func TestAnExportMovesAServerToDynamoDBAndBack(t *testing.T) {
	t.Parallel()
	local, remote, back := managedFolder(t), managedDynamo(t), managedFolder(t)
	ibis, _ := local.playDay()
	file := filepath.Join(t.TempDir(), "backup.jsonl")
	local.admin("", "export", file).Expect(t, 0, "Exported")
	local.admin("", "export", file).Expect(t, 2, "exists")
	remote.admin("", "import", file).Expect(t, 0, "0 already there")
	remote.admin("", "import", file).Expect(t, 0, "0 new, 0 replaced")
	back.admin(remote.admin("", "export", "-").Stdout, "import", "-").Expect(t, 0)
	if !reflect.DeepEqual(local.dump(), back.dump()) {
		t.Error("the items changed on the way")
	}

	remote.serve(func(s apitest.Server) {
		ibis.Via(s.Client).Get("/me/results/"+today).Want(200, "rank", "1", "players", "2")
	})
}

func TestAnImportNeverUndoesAChange(t *testing.T) {
	t.Parallel()
	asIbis := func(method, path string, body apitest.Object) func(managed, apitest.Client) {
		return func(m managed, ibis apitest.Client) {
			m.serve(func(s apitest.Server) { ibis.Via(s.Client).Do(method, path, body).Want(200) })
		}
	}
	for name, change := range map[string]func(managed, apitest.Client){
		"a new name":       asIbis(http.MethodPatch, "/me", apitest.Object{"name": "Renamed"}),
		"becoming unnamed": asIbis(http.MethodPatch, "/me", apitest.Object{"anonymous": true}),
		"a hidden name":    func(m managed, ibis apitest.Client) { m.admin("", "hide-name", ibis.ID).Expect(m.t, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			source, copied := managedFolder(t), managedFolder(t)
			ibis, _ := source.playDay()
			export := source.admin("", "export", "-").Stdout
			copied.admin(export, "import", "-").Expect(t, 0)
			for _, m := range []managed{source, copied} {
				change(m, ibis)
				before := m.dump()
				m.admin(export, "import", "-").Expect(t, 2, "into an empty table")
				m.admin(export, "import", "--replace", "-").Expect(t, 2, "into an empty table")
				if !reflect.DeepEqual(before, m.dump()) {
					t.Error("the refused import wrote something")
				}
			}
		})
	}
}

func TestAnImportMendsADamagedDealInItsOwnTable(t *testing.T) {
	t.Parallel()
	m := managedFolder(t)
	m.playDay()
	export := m.admin("", "export", "-").Stdout
	m.open(func(table store.Table) {
		if err := table.Write(t.Context(), store.NewRecord(store.Key{Partition: "DEAL#" + today, Sort: "DEAL"}, "torn").Overwrite()); err != nil {
			t.Fatal(err)
		}
	})
	m.admin(export, "import", "--replace", "-").Expect(t, 0, "1 replaced")
	m.serve(func(s apitest.Server) { s.Get(boardPath).Want(200, "players", "2") })
}

func TestAnImportReplacesADealOnlyUntilItIsPlayed(t *testing.T) {
	t.Parallel()
	source := managedFolder(t)
	source.playDay()
	export := source.admin("", "export", "-").Stdout
	for name, differently := range map[string]func(*wiring.Settings){
		"another deck": func(s *wiring.Settings) { s.Secret = "another" },
		"other shards": func(s *wiring.Settings) { s.Shards = 16 },
	} {
		t.Run(name, func(t *testing.T) {
			dealt, played := managedDynamo(t), managedDynamo(t)
			dealt.open(func(table store.Table) { apitest.NewServer(t, table, differently).Get("/daily/today").Want(200) })
			played.open(func(table store.Table) {
				apitest.NewServer(t, table, differently).NewPlayer("Lynx").Post(resultsPath, givingUp).Want(201)
			})
			dealt.admin(export, "import", "--replace", "-").Expect(t, 0, "1 replaced")
			dealt.admin("", "recount", today).Expect(t, 0, "replayed 2 results and made 0 repairs")

			before := played.dump()
			played.admin(export, "import", "--replace", "-").Expect(t, 2, "has results for "+today, name)
			if !reflect.DeepEqual(before, played.dump()) {
				t.Error("the refused import wrote something")
			}
		})
	}
}

func TestABadImportChangesNothing(t *testing.T) {
	t.Parallel()
	source, target := managedFolder(t), managedFolder(t)
	source.playDay()
	export := source.admin("", "export", "-").Stdout
	lines := strings.SplitAfter(export, "\n")
	for want, text := range map[string]string{
		"cut short":         strings.Join(lines[:len(lines)-2], ""),
		"should hold":       lines[0] + strings.Join(lines[2:], ""),
		"line 4: not valid": strings.Join(lines[:3], "") + "{\n" + strings.Join(lines[3:], ""),
		"not a file from":   `{"deal": 1, "log": ""}`,
		"has format 2":      strings.Replace(export, `"pyramidExport":1`, `"pyramidExport":2`, 1),
		"numbered from 0":   strings.Replace(export, `"counts":{"`, `"counts":{"-`, 1),
		"is empty":          "",
		"line 2: longer":    lines[0] + strings.Repeat("x", 2<<20),
		"has format 9":      strings.Replace(export, `"v":3`, `"v":9`, 1),
	} {
		target.admin(text, "import", "-").Expect(t, 2, want)
	}
	if items := target.dump(); len(items) > 0 {
		t.Errorf("%d items were written", len(items))
	}
}

func TestAnImportRefusesWhatTheServerCouldNotRead(t *testing.T) {
	t.Parallel()
	source, target := managedFolder(t), managedFolder(t)
	ibis, _ := source.playDay()
	source.serve(func(s apitest.Server) {
		ibis.Via(s.Client).Post("/leagues", apitest.Object{"name": "Breakfast"}).Want(201)
	})
	export := source.admin("", "export", "-").Stdout
	for _, damage := range []struct{ pattern, replacement, want string }{
		{`("name":"Ibis","createdAt":")[^"]*`, "${1}2026-01-01 00:00:00Z", "PROFILE is damaged"},
		{`DEVICE#\w+`, "DEVICE#1", "no hash of a token"},
		{`MONTH#2026-12`, "MONTH#2026-13", "names no month"},
		{`RESULT#2026-12-25`, "RESULT#25.12.2026", "names no challenge"},
		{`ENTRY#\d+`, "ENTRY#best", "no place on a board"},
		{`"shards":\d+`, `"shards":0`, "1 to 100 shards"},
		{`"shard":\d+`, `"shard":-1`, "no board has that shard"},
		{`"deck":\[.*?\],`, "", "it has no deck"},
		{`DEAL#2026-12-25`, `DEAL#tomorrow`, "its key is not its own"},
		{`"members":\[(".*?")`, `"members":[$1,$1`, "a member twice"},
		{`"members":\[".*?"`, `"members":[`, "owner is not a member"},
		{`"name":"Ibis`, `"name":"` + strings.Repeat("i", 400<<10), "too large"},
	} {
		pattern := regexp.MustCompile(damage.pattern)
		line := 1 + strings.Count(export[:pattern.FindStringIndex(export)[0]], "\n")
		target.admin(pattern.ReplaceAllString(export, damage.replacement), "import", "-").
			Expect(t, 2, fmt.Sprintf("line %d: ", line), damage.want, "nothing was imported")
	}
	if items := target.dump(); len(items) > 0 {
		t.Errorf("%d items were written", len(items))
	}
}

func TestAnImportOutweighsTheSealOfAnUnplayedDate(t *testing.T) {
	t.Parallel()
	source, target := managedFolder(t), managedDynamo(t)
	source.playDay()
	closed := func(table store.Table) apitest.Server {
		s := apitest.NewServer(t, table, apitest.AsDeployed)
		s.Clock.Set("2026-12-26T13:00:00Z")
		return s
	}
	target.open(func(table store.Table) {
		s := closed(table)
		s.Get("/daily/" + today).Want(200)
		if sealed := s.SealForADay(); len(sealed) != 1 {
			t.Fatalf("sealed %v", sealed)
		}
	})
	target.admin(source.admin("", "export", "-").Stdout, "import", "--replace", "-").Expect(t, 0)
	target.open(func(table store.Table) { closed(table).Get(boardPath+"?limit=1").Want(200, "players", "2") })
}

func TestAnImportNeverBringsBackWhatWasDeleted(t *testing.T) {
	t.Parallel()
	for name, remove := range map[string]func(ibis apitest.Client, passkeyID string){
		"a player":  func(ibis apitest.Client, _ string) { ibis.Delete("/me").Want(204) },
		"a device":  func(ibis apitest.Client, _ string) { ibis.Delete("/me/devices/current").Want(204) },
		"a passkey": func(ibis apitest.Client, passkeyID string) { ibis.Delete("/me/passkeys/" + passkeyID).Want(204) },
	} {
		t.Run(name, func(t *testing.T) {
			onBothStores(t, func(t *testing.T, source managed) {
				var ibis apitest.Client
				var passkeyID string
				source.serve(func(s apitest.Server) {
					ibis = s.NewPlayer("Ibis")
					for range 2 {
						_, answer := ibis.MakePasskey(apitest.PublicURL)
						passkeyID = ibis.Post("/me/passkeys", answer).Want(201).Text("id")
					}
				})
				source.admin("", "migrate").Expect(t, 0)
				export, copied := source.admin("", "export", "-").Stdout, managedFolder(t)
				copied.admin(export, "import", "-").Expect(t, 0)
				for _, m := range []managed{source, copied} {
					m.serve(func(s apitest.Server) { remove(ibis.Via(s.Client), passkeyID) })
					before := m.dump()
					m.admin(export, "import", "-").Expect(t, 2, "nothing was imported")
					m.admin(export, "import", "--replace", "-").Expect(t, 2, "nothing was imported", "into an empty table")
					if !reflect.DeepEqual(before, m.dump()) {
						t.Error("the refused import wrote something")
					}
				}
			})
		})
	}
}

func TestAnImportDoesNotBringBackALinkCodeThatWasUsed(t *testing.T) {
	t.Parallel()
	m, code := managedFolder(t), apitest.Object{}
	m.serve(func(s apitest.Server) {
		code["linkCode"] = s.NewPlayer("Ibis").Post("/me/link-codes", nil).Want(201).Text("code")
	})
	export := m.admin("", "export", "-").Stdout
	m.serve(func(s apitest.Server) { s.Post("/tokens", code).Want(201) })
	m.admin(export, "import", "--replace", "-")
	m.serve(func(s apitest.Server) { s.Post("/tokens", code).Want(401) })
}

func TestAnImportDoesNotBringBackALeaguesReadKey(t *testing.T) {
	t.Parallel()
	m := managedFolder(t)
	var ibis apitest.Client
	var path, readKey string
	m.serve(func(s apitest.Server) {
		ibis = s.NewPlayer("Ibis")
		path = "/leagues/" + ibis.Post("/leagues", apitest.Object{"name": "Breakfast"}).Want(201).Text("id")
		readKey = ibis.Post(path+"/read-key", nil).Want(201).Text("readKey")
	})
	export := m.admin("", "export", "-").Stdout
	m.serve(func(s apitest.Server) { ibis.Via(s.Client).Post(path+"/read-key", nil).Want(201) })
	m.admin(export, "import", "--replace", "-").Expect(t, 2, "nothing was imported", "into an empty table")
	m.serve(func(s apitest.Server) {
		s.With("Authorization", "Bearer "+readKey).Get(path + "/daily/today").Want(401)
	})
}

func TestAnImportReadsAnyLineEndsAndUTF16(t *testing.T) {
	t.Parallel()
	source := managedFolder(t)
	source.playDay()
	export := source.admin("", "export", "-").Stdout
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(export)
	for _, text := range []string{strings.ReplaceAll(export, "\n", "\r"), strings.ReplaceAll(export, "\n", "\r\n"), "\ufeff" + export, utf16} {
		target := managedFolder(t)
		target.admin(text, "import", "-").Expect(t, 0)
		if !reflect.DeepEqual(source.dump(), target.dump()) {
			t.Errorf("%.30q was read as other items", text)
		}
	}
}

// A scan of DynamoDB can see any one of an upload's items without the others.
func TestAnImportMendsABoardThatWasExportedDuringUploads(t *testing.T) {
	t.Parallel()
	source := managedFolder(t)
	_, oryx := source.playDay()
	lines := strings.SplitAfter(source.admin("", "export", "-").Stdout, "\n")
	for missed, players := range map[string]string{`"ENTRY#00`: "2", `"TALLY#`: "2", oryx.ID + `","sk":"RESULT`: "1"} {
		items := slices.DeleteFunc(slices.Clone(lines[1:len(lines)-2]), func(line string) bool { return strings.Contains(line, missed) })
		target := managedFolder(t)
		target.admin(fmt.Sprintf(`%s%s{"items":%d}`, lines[0], strings.Join(items, ""), len(items)), "import", "-").Expect(t, 0, today+": ")
		target.serve(func(s apitest.Server) {
			s.Get(boardPath).Want(200, "players", players, "entries.#", players, "entries.0.outcome", "won")
		})
	}
}

// failingAfter stands before a table, and refuses every write after some.
func failingAfter(t *testing.T, table managed, writes int64) managed {
	endpoint, _ := url.Parse(table.flags[1])
	var made atomic.Int64
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if target := r.Header.Get("X-Amz-Target"); (strings.HasSuffix(target, "PutItem") || strings.HasSuffix(target, "WriteItems")) && made.Add(1) > writes {
			http.Error(w, `{"__type": "AccessDeniedException"}`, http.StatusBadRequest)
			return
		}
		httputil.NewSingleHostReverseProxy(endpoint).ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)
	table.flags = []string{"--dynamodb-endpoint", proxy.URL, "--table", table.flags[3]}
	return table
}

func TestAnImportThatIsCutOffAtAnyWriteIsRefusedUntilItIsResumed(t *testing.T) {
	t.Parallel()
	source := managedFolder(t)
	ibis, _ := source.playDay()
	source.serve(func(s apitest.Server) {
		for range store.MaxChanges / 2 {
			s.NewPlayer("Lynx")
		}
	})
	source.admin("", "set", "first-date", "2026-12-01").Expect(t, 0)
	export := source.admin("", "export", "-").Stdout
	for writes := int64(1); ; writes++ {
		target := managedDynamo(t)
		cut := failingAfter(t, target, writes).admin(export, "import", "-")
		if cut.Status == 0 && writes > 4 {
			return
		}
		cut.Expect(t, 2, "run the same import again")
		for _, args := range [][]string{serveArgs(t), {"admin", "stats"}, {"admin", "export", "-"}} {
			clitest.Run(t, "", append(args, target.flags...)...).Expect(t, 2, "the data is not whole")
		}
		target.admin(export, "import", "-").Expect(t, 0)
		target.admin("", "settings", "first-date").Expect(t, 0, "2026-12-01")
		target.serve(func(s apitest.Server) { ibis.Via(s.Client).Get("/me/results/"+today).Want(200, "rank", "1") })
		if got, want := len(target.dump()), len(source.dump()); got != want || t.Failed() {
			t.Fatalf("cut off after %d writes, it ends with %d items of %d", writes, got, want)
		}
	}
}

func TestAnotherFileTakesThePlaceOfACutOffImportOnlyInANewTable(t *testing.T) {
	t.Parallel()
	first, second := managedFolder(t), managedFolder(t)
	gone, _ := first.playDay()
	second.playDay()
	export, other := first.admin("", "export", "-").Stdout, second.admin("", "export", "-").Stdout
	fresh, used := managedDynamo(t), managedDynamo(t)
	used.serve(func(s apitest.Server) { s.NewPlayer("Lynx") })
	for _, target := range []managed{fresh, used} {
		failingAfter(t, target, 2).admin(export, "import", "-").Expect(t, 2, "cut off")
		target.admin(other, "import", "-").Expect(t, 2, "another file")
	}
	used.admin(other, "import", "--replace", "-").Expect(t, 2, "another file")
	fresh.admin(other, "import", "--replace", "-").Expect(t, 0)
	fresh.serve(func(s apitest.Server) {
		gone.Via(s.Client).Get("/me").Want(401)
		s.Get(boardPath).Want(200, "players", "2")
	})
}

func TestARunningServerWaitsForAnImport(t *testing.T) {
	t.Parallel()
	folder := managedFolder(t)
	server := startServer(t, folder.flags...)
	for _, status := range []int{503, 200} {
		folder.open(func(table store.Table) {
			if err := table.Write(t.Context(), store.NewRecord(store.ImportKey, store.Import{Unfinished: status == 503}).Overwrite()); err != nil {
				t.Fatal(err)
			}
		})
		time.Sleep(settings.LocalAge)
		server.Get("/health").Want(status)
		if got, _ := server.page(t, "/"); got.StatusCode != http.StatusOK {
			t.Errorf("the site gives %s", got.Status)
		}
	}
}
