package server_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/pyramid-daily/pyramid/internal/player/host"
	"github.com/pyramid-daily/pyramid/internal/server/datafolder"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/clitest"
)

type printedHost struct {
	ID, PrivateKey, PublicKey string
	Origins                   []string
}

func (m managed) host(args ...string) (printed printedHost) {
	m.t.Helper()
	outcome := m.admin("", slices.Concat([]string{"host"}, args, []string{"--json"})...)
	if err := json.Unmarshal([]byte(outcome.Stdout), &printed); err != nil {
		m.t.Fatal(outcome)
	}
	return printed
}

func (m managed) addPortal() printedHost {
	return m.host("add", "Portal", "--origin", apitest.HostOrigin)
}

func (h printedHost) at(api apitest.Client) apitest.Host {
	start, _ := time.Parse(time.RFC3339, apitest.StartTime)
	return api.Host(h.ID, h.PrivateKey, func() time.Time { return start })
}

func TestAHostIsAddedChangedAndRemoved(t *testing.T) {
	t.Parallel()
	onBothStores(t, func(t *testing.T, m managed) {
		portal, rival := m.addPortal(), m.host("add", "Rival", "--origin", "HTTPS://Rival.example:443/", "--origin", "http://[::1]:3000,https://rival.example")
		m.admin("", "host", "list").Expect(t, 0, portal.ID, rival.ID+"  https://rival.example http://[::1]:3000  \"Rival\"")
		if kept := m.admin("", "export", "-").Stdout + m.admin("", "host", "list", "--json").Stdout; strings.Contains(kept, strings.Split(portal.PrivateKey, "\n")[1]) {
			t.Error("the private key is stored")
		}
		var ada, other apitest.Client
		m.serve(func(s apitest.Server) {
			ada, other = portal.at(s.Client).SignIn("ada"), rival.at(s.Client).SignIn("ada")
			ada.Do("PATCH", "/me", apitest.Object{"name": "Ada"}).Want(200)
			ada.Post(resultsPath, givingUp).Want(201)
		})

		if moved := m.host("change", "Portal", "--origin", "https://new.example"); moved.PrivateKey != "" || strings.Join(moved.Origins, " ") != "https://new.example" {
			t.Error(moved)
		}
		m.serve(func(s apitest.Server) { ada.Via(s.Client).Get("/me").Want(200) })
		rekeyed := m.host("change", portal.ID, "--new-key")
		m.serve(func(s apitest.Server) {
			s.Post("/tokens", apitest.Object{"hostToken": portal.at(s.Client).Token("ada", nil)}).Want(401, "reason", "bad_signature")
			old := ada.Via(s.Client)
			ada = rekeyed.at(s.Client).SignIn("ada")
			ada.Get("/me").Want(200, "id", old.ID)
			old.Get("/me").Want(401)
		})

		m.admin("", "host", "remove", portal.ID).Expect(t, 0, "remove "+portal.ID+" --delete-users")
		m.serve(func(s apitest.Server) {
			ada.Via(s.Client).Get("/me").Want(401, "reason", "unknown_host")
			s.Post("/tokens", apitest.Object{"hostToken": rekeyed.at(s.Client).Token("ada", nil)}).Want(401, "reason", "unknown_host")
			s.Get(boardPath).Want(200, "entries.*.player.name", "Ada")
		})
		m.admin("", "host", "remove", portal.ID).Expect(t, 2, "there is no host")
		m.admin("", "host", "remove", portal.ID, "--delete-users").Expect(t, 0, "Deleted 1 user.")
		m.admin("", "host", "remove", portal.ID, "--delete-users").Expect(t, 2, "there is no host")
		m.serve(func(s apitest.Server) {
			s.Get(boardPath).Want(200, "players", "1", "entries.0.player.name", "")
			other.Via(s.Client).Get("/me").Want(200)
		})
	})
}

func TestAHostBringsItsOwnKeyAsAnEditorSavedIt(t *testing.T) {
	t.Parallel()
	m := managedFolder(t)
	public, _, _ := host.NewKey()
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(public)
	for i, saved := range []string{
		public, "\ufeff" + strings.ReplaceAll(public, "\n", "\r\n"), strings.ReplaceAll(public, "\n", "\r"), wide, "Our key:\n" + strings.TrimSpace(public), " " + public,
	} {
		if added := m.host("add", "Portal "+strconv.Itoa(i), "--origin", apitest.HostOrigin, "--public-key", clitest.WriteFile(t, saved)); added.PublicKey != public || added.PrivateKey != "" {
			t.Errorf("%q gave %+v", saved, added)
		}
	}
}

func TestABadHostChangesNothing(t *testing.T) {
	t.Parallel()
	m := managedFolder(t)
	portal := m.addPortal()
	wider, _ := ecdsa.GenerateKey(elliptic.P384(), rand.Reader)
	der, _ := x509.MarshalPKIXPublicKey(&wider.PublicKey)
	key := func(text string) []string {
		return []string{"add", "P", "--origin", apitest.HostOrigin, "--public-key", clitest.WriteFile(t, text)}
	}
	before := m.dump()
	for want, args := range map[string][]string{
		"like --origin":                        {"add", "P"},
		"write: pyramid admin host add NAME":   {"add", "Games", "Portal", "--origin", apitest.HostOrigin},
		"already a host":                       {"add", "Portal ", "--origin", "https://other.example"},
		"1 to 40 characters":                   {"add", " ", "--origin", apitest.HostOrigin},
		"is not an origin like":                {"add", "P", "--origin", "portal.example"},
		"with no *":                            {"add", "P", "--origin", "https://*.portal.example"},
		"xn-- form":                            {"add", "P", "--origin", "https://bücher.example"},
		"them all, write https://a.example":    {"add", "P", "--origin", "https://a.example/games"},
		"them all, write https://b.example":    {"change", "Portal", "--origin", "https://a.example@b.example"},
		"1 to 20 origins":                      {"change", "Portal", "--origin", ""},
		"[origin new-key public-key] is requi": {"change", "Portal"},
		"there is no host":                     {"change", "Portl", "--new-key"},
		"--public-key: ":                       {"add", "P", "--origin", apitest.HostOrigin, "--public-key", ""},
		"that is a private key":                key(portal.PrivateKey),
		"not a whole public key":               key(portal.PublicKey[:100]),
		"BEGIN PUBLIC KEY":                     key(`{"kty": "EC"}`),
		"curve P-256":                          key(string(pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: der}))),
	} {
		m.admin("", append([]string{"host"}, args...)...).Expect(t, 2, want)
	}
	if !maps.EqualFunc(before, m.dump(), func(a, b store.Item) bool { return a.Revision == b.Revision }) {
		t.Error("the table changed")
	}
}

func TestAddingAHostDoesNotHideALostTable(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	m := folderAt(t, dir)
	m.addPortal()
	if err := os.Remove(filepath.Join(dir, datafolder.TableFile)); err != nil {
		t.Fatal(err)
	}
	m.admin("", "host", "add", "Portal", "--origin", apitest.HostOrigin).Expect(t, 2, "though the folder has been used")
}

func TestHostsAndKeysTravelButOnlyABackupCanSign(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	m, start := folderAt(t, dir), func(flags ...string) runningServer {
		return startServer(t, append(flags, "--public-url", apitest.PublicURL)...)
	}
	first := start(m.flags...)
	portal := m.addPortal()
	ada := portal.at(first.Client).SignIn("ada")
	ada.Post(resultsPath, givingUp).Want(201)
	receipt, keyID := ada.Receipt("daily-today"), func(receipt string) string { return strings.Split(receipt, ".")[0] }
	for _, c := range []struct {
		command, keys string
		into          managed
	}{{"backup", "1", managedFolder(t)}, {"export", "2", managedFolder(t)}, {"export", "2", managedDynamo(t)}} {
		c.into.admin(m.admin("", c.command, "-").Stdout, "import", "-").Expect(t, 0)
		moved := start(c.into.flags...)
		ada.Via(moved.Client).Get("/me").Want(200)
		moved.CheckReceipt(receipt).Want(200, "sub", "ada")
		again := portal.at(moved.Client).SignIn("ada").Receipt("daily-today")
		moved.CheckReceipt(again).Want(200, "jti", today+"-"+ada.ID)
		moved.Get("/keys").Want(200, "keys.#", c.keys)
		if sameKey := keyID(again) == keyID(receipt); sameKey != (c.command == "backup") {
			t.Errorf("after %s, the old key signs: %t", c.command, sameKey)
		}
	}
}

func TestAnImportDoesNotBringBackAHostsOldKey(t *testing.T) {
	t.Parallel()
	m := managedFolder(t)
	m.playDay()
	m.addPortal()
	old := m.admin("", "export", "-").Stdout
	for _, change := range [][]string{{"host", "change", "Portal", "--new-key"}, {"host", "remove", "Portal"}} {
		m.admin("", change...).Expect(t, 0)
		m.admin(old, "import", "-", "--replace").Expect(t, 2, "the table has changed since")
	}
}
