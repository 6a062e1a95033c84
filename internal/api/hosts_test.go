package api_test

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player/host"
	"github.com/pyramid-daily/pyramid/internal/server/wiring"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

const (
	ada        = "user-7f3a-ada"
	todaysID   = "daily-" + today
	passPeriod = 12 * time.Hour
)

func trade(c apitest.Client, hostToken string) apitest.Reply {
	return c.Post("/tokens", object{"hostToken": hostToken})
}

func TestAHostsUserIsOnePlayerOnEveryDevice(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, table store.Table) {
		portal := s.NewHost("Portal")
		first := trade(s.Client, portal.Token(ada, object{"name": "Ada"})).Want(201, "name", "Ada", "host", portal.ID, "expiresAt", "2026-12-26T00:00:00Z")
		phone := s.As(first)
		phone.Post(resultsPath, object{"log": s.Win(today)}).Want(201)

		before := storetest.Dump(t, table)
		laptop := s.As(trade(s.With("User-Agent", "Firefox/"), portal.Token(ada, object{"name": "Ada"})).Want(201, "id", phone.ID))
		wantUnchanged(t, table, before)
		laptop.Post(resultsPath, givingUp).Refused(409, "already_submitted")
		me := laptop.Get("/me").Want(200, "streak", "1", "host", portal.ID, "signedIn", "true", "hasSecondWayIn", "true")
		laptop.Get("/me/devices").Want(200, "entries.#", "0")
		if cookies := first.Header.Get("Set-Cookie") + me.Header.Get("Set-Cookie"); cookies != "" {
			t.Errorf("the user would stay signed in by %s", cookies)
		}

		for _, other := range []apitest.Client{portal.SignIn(strings.ToUpper(ada)), s.NewHost("Rival").SignIn(ada), portal.SignIn(phone.ID)} {
			other.Get("/me/results/" + today).Want(404)
		}
	})
}

func TestFirstUsesAtOnceMakeOnePlayer(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, table store.Table) {
		token, replies := s.NewHost("Portal").Token(ada, nil), make([]apitest.Reply, 12)
		atOnce(len(replies), func(i int) apitest.Reply {
			replies[i] = trade(s.Client, token)
			return replies[i]
		})
		for _, reply := range replies {
			s.As(reply.Want(201)).Get("/me").Want(200, "id", replies[0].Text("id"), "name", reply.Text("name"))
		}
		if items := storetest.Dump(t, table); len(items) != 3 {
			t.Errorf("want a host, a profile and the link to it: %v", items)
		}
	})
}

func TestTheLoserOfAFirstUseTakesTheWinnersPlayer(t *testing.T) {
	table := &storetest.Interruptible{Table: storetest.Local(t)}
	s := apitest.NewServer(t, table)
	portal := s.NewHost("Portal")
	var winner apitest.Client
	table.BeforeWrite("HOSTUSER#", func() { winner = portal.SignIn(ada) })
	if loser := portal.SignIn(ada); loser.ID != winner.ID {
		t.Errorf("one user is both %s and %s", winner.ID, loser.ID)
	}
}

func TestABadHostTokenIsRefusedWithItsCause(t *testing.T) {
	table := storetest.Local(t)
	s := apitest.NewServer(t, table)
	portal, rival, now := s.NewHost("Portal"), s.NewHost("Rival"), s.Clock.Now().Unix()
	with := func(claims object) string { return portal.Token(ada, claims) }
	signed := func(algorithm jose.SignatureAlgorithm, key any, options *jose.SignerOptions) string {
		return apitest.SignJWT(t, jose.SigningKey{Algorithm: algorithm, Key: key}, options, portal.Claims(ada, nil))
	}
	encode := func(text string) string { return base64.RawURLEncoding.EncodeToString([]byte(text)) }
	good, another := strings.Split(with(nil), "."), strings.Split(portal.Token("another", nil), ".")
	registered, _ := s.Services.Hosts.Find(t.Context(), portal.ID)
	wider, _ := ecdsa.GenerateKey(elliptic.P384(), rand.Reader)
	portal.SignIn("finisher").Post(resultsPath, givingUp).Want(201)
	receipt := portal.SignIn("finisher").Receipt(todaysID)

	before := storetest.Dump(t, table)
	for reason, tokens := range map[string][]string{
		"malformed": {
			"", "x", "a.b.c", good[0] + "." + good[1], with(nil) + ".x", good[0] + "." + encode("[]") + "." + good[2], with(object{"name": strings.Repeat("x", 9000)}),
			with(object{"exp": nil}), with(object{"exp": "soon"}), with(object{"nbf": "now"}),
			signed(jose.ES256, portal.Key, new(jose.SignerOptions).WithHeader("crit", []string{"exp"})),
		},
		"wrong_algorithm": {
			encode(`{"alg":"none"}`) + "." + good[1] + ".", encode(`{}`) + "." + good[1] + ".", encode(`null`) + "." + good[1] + ".",
			encode(`{"alg":["ES256"]}`) + "." + good[1] + "." + good[2],
			signed(jose.HS256, []byte(registered.PublicKey), nil), signed(jose.ES384, wider, nil),
		},
		"bad_signature": {
			good[0] + "." + good[1] + ".", good[0] + "." + another[1] + "." + good[2], good[0] + "." + good[1] + "." + encode(string(make([]byte, 64))),
			signed(jose.ES256, rival.Key, nil), signed(jose.ES256, rival.Key, &jose.SignerOptions{EmbedJWK: true}),
		},
		"unknown_host":   {with(object{"iss": nil}), with(object{"iss": "Portal"}), with(object{"iss": "0123456789abcdef"}), with(object{"iss": 7}), receipt, good[0] + "." + encode("null") + "." + good[2]},
		"wrong_audience": {with(object{"aud": nil}), with(object{"aud": apitest.HostOrigin}), with(object{"aud": apitest.PublicURL + ".example"}), with(object{"aud": 7})},
		"expired":        {with(object{"exp": now}), with(object{"exp": now - 1}), with(object{"exp": 0})},
		"too_long_lived": {with(object{"exp": now + 3631}), with(object{"exp": now * 1000}), with(object{"exp": 1e300})},
		"not_yet_valid":  {with(object{"nbf": now + 31})},
		"bad_subject":    {with(object{"sub": nil}), with(object{"sub": ""}), with(object{"sub": 7}), with(object{"sub": strings.Repeat("x", 256)}), with(object{"sub": "Zo\xeb"})},
	} {
		for i, token := range tokens {
			if reply := trade(s.Client, token); reply.Status != 401 || reply.Text("reason") != reason {
				t.Errorf("%s %d: %s", reason, i, reply.Body)
			}
		}
	}
	direct := s.Client
	direct.Token = with(nil)
	direct.Get("/me").Want(401)
	wantUnchanged(t, table, before)

	for _, claims := range []object{
		{"exp": now + 1}, {"exp": now + 3630, "iat": now + 30, "nbf": now + 30}, {"exp": float64(now) + 60.5},
		{"aud": apitest.PublicURL + "/"}, {"aud": []string{"other", apitest.PublicURL}}, {"sub": strings.Repeat("é", 127)}, {"role": "admin"},
	} {
		trade(s.Client, with(claims)+"\r\n").Want(201)
	}
	trade(apitest.New(t, api.New(api.Config{Services: s.Services, Log: apitest.Quiet}, api.Everything)), with(object{"aud": ""})).Want(401, "reason", "wrong_audience")
}

func TestTokensAndReceiptsPassOnlyAtRegisteredOrigins(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, table store.Table) {
		const rivals, path = "https://rival.example", "/me/challenges/" + todaysID + "/receipt?origin="
		portal := s.NewHost("Portal")
		if _, err := s.Services.Hosts.Change(t.Context(), s.NewHost("Rival").ID, func(h *host.Host) { h.Origins = []string{rivals} }); err != nil {
			t.Fatal(err)
		}
		strangers := []string{"", "null", "http://portal.example", "https://portal.example:8443", "https://portal.example.test", "https://a.portal.example"}
		before := storetest.Dump(t, table)
		for _, origin := range append(strangers, rivals) {
			s.Post("/tokens", object{"hostToken": portal.Token(ada, nil), "origin": origin}).Want(401, "reason", "wrong_origin")
		}
		wantUnchanged(t, table, before)
		user := s.As(s.Post("/tokens", object{"hostToken": portal.Token(ada, nil), "origin": apitest.HostOrigin}).Want(201))
		guest := s.NewPlayer("Guest")
		for _, player := range []apitest.Client{user, guest} {
			player.Post(resultsPath, givingUp).Want(201)
			player.Get(path + apitest.HostOrigin).Want(200)
			for _, origin := range strangers {
				player.Get(path+origin).Want(403, "reason", "wrong_origin")
			}
		}
		user.Get(path + rivals).Want(403)
		guest.Get(path + rivals).Want(200)
		user.Get(strings.Replace(path, "origin", "page", 1) + rivals).Want(400)
		s.Post("/tokens", object{"linkCode": "x", "origin": apitest.HostOrigin}).Want(400)
	})
}

func TestTheNameFollowsTheHostUntilThePlayerChoosesOne(t *testing.T) {
	s := local(t)
	portal := s.NewHost("Portal")
	nameAfter := func(name any) string {
		return trade(s.Client, portal.Token(ada, object{"name": name})).Want(201).Text("name")
	}
	for i, bad := range []any{"Admin", "ada@example.com", strings.Repeat("x", 25), "a\u202eb", " ", "", 7, nil} {
		token := portal.Token(fmt.Sprint("user-", i), object{"name": bad})
		madeUp := trade(s.Client, token).Want(201).Text("name")
		if len(strings.Fields(madeUp)) != 3 || trade(s.Client, token).Text("name") != madeUp {
			t.Errorf("%q became %q, or did not stay so", bad, madeUp)
		}
	}
	if got := []string{nameAfter(" Ada "), nameAfter(nil), nameAfter("Countess")}; !slices.Equal(got, []string{"Ada", "Ada", "Countess"}) {
		t.Error(got)
	}
	portal.SignIn(ada).Do(http.MethodPatch, "/me", object{"name": "Ibis"}).Want(200)
	if got := []string{nameAfter("Countess"), nameAfter("Lovelace")}; !slices.Equal(got, []string{"Ibis", "Lovelace"}) {
		t.Error(got)
	}
	s.Post("/tokens", object{"hostToken": portal.Token(ada, nil), "anonymous": true}).Want(201)
	portal.SignIn(ada).Get("/me").Want(200, "anonymous", "true")
}

func TestAHostsUsersAreNotCountedAsSignUps(t *testing.T) {
	portal := apitest.NewServer(t, storetest.Local(t), func(s *wiring.Settings) { s.SignupLimit = 1 }).NewHost("Portal")
	if portal.SignIn("a").ID == portal.SignIn("b").ID {
		t.Error("two users are one player")
	}
}

func TestAPassOutlastsTheHostsTokenAndThenEnds(t *testing.T) {
	table := storetest.Local(t)
	s := apitest.NewServer(t, table)
	portal := s.NewHost("Portal")
	s.Clock.Set("2026-12-25T11:59:59Z")
	early := portal.SignIn(ada)
	s.Clock.Advance(passPeriod)
	late := portal.SignIn(ada)
	early.Post(resultsPath, givingUp).Want(201)
	s.Clock.Advance(time.Second)
	early.Get("/me").Want(401, "reason", "expired")
	late.Get("/me").Want(200, "id", early.ID)

	size := func() int {
		return len(storetest.Dump(t, table)[store.Key{Partition: "PLAYER#" + late.ID, Sort: "PROFILE"}].Data)
	}
	before := size()
	for range 10 {
		s.Clock.Advance(passPeriod)
		portal.SignIn(ada)
	}
	if size() != before {
		t.Errorf("the profile grew from %d bytes to %d", before, size())
	}
}

func TestAPassIsOnlyItsOwnPlayers(t *testing.T) {
	s := local(t)
	portal, rival := s.NewHost("Portal"), s.NewHost("Rival")
	user := portal.SignIn(ada)
	for _, swap := range [][2]string{{user.ID, portal.SignIn("other").ID}, {user.ID, s.NewPlayer("Guest").ID}, {portal.ID, rival.ID}, {portal.ID + "_", ""}} {
		forged := user
		forged.Token = strings.Replace(user.Token, swap[0], swap[1], 1)
		forged.Get("/me").Want(401)
	}
}

func TestAHostsUserHasNoOtherWayInAndIsNeverMerged(t *testing.T) {
	table := storetest.Local(t)
	s := apitest.NewServer(t, table)
	portal := s.NewHost("Portal")
	user, other, guest := portal.SignIn(ada), portal.SignIn("other"), s.NewPlayer("Guest")
	for _, player := range []apitest.Client{user, guest} {
		player.Post(resultsPath, givingUp).Want(201)
	}
	before := storetest.Dump(t, table)
	for _, reply := range []apitest.Reply{
		user.Post("/me/link-codes", nil), user.Post("/me/recovery-key", nil), user.Post("/me/recovery-key/draft", nil),
		user.Post("/me/recovery-key/confirm", object{"recoveryKey": ""}), user.Post("/me/passkeys/options", nil), user.Delete("/me/devices/current"),
		user.Post("/me/merge", object{"token": guest.Token}), guest.Post("/me/merge", object{"token": user.Token}), other.Post("/me/merge", object{"token": user.Token}),
	} {
		reply.Refused(403, "forbidden")
	}
	for key, item := range storetest.Dump(t, table) {
		if item.Revision != before[key].Revision {
			t.Errorf("%s was written", key)
		}
	}
	preview := recoveryKey(guest)
	preview["token"] = user.Token
	s.Post("/tokens/preview", preview).Want(200, "clashes.#", "0")
}

func TestAHostsUserReportsANameUnlessDeletedMeanwhile(t *testing.T) {
	table := &storetest.Interruptible{Table: storetest.Local(t)}
	s := apitest.NewServer(t, table)
	portal, rude := s.NewHost("Portal"), s.NewPlayer("Guest")
	user, leaver, path := portal.SignIn(ada), portal.SignIn("other"), "/players/"+rude.ID+"/reports"
	user.Post(path, nil).Want(204)
	user.Post(path, nil).Want(204)
	table.BeforeWrite(rude.ID+"#", func() { leaver.Delete("/me").Want(204) })
	leaver.Post(path, nil).Want(401)
	if listed, err := s.Services.Moderation.Reports(t.Context()); err != nil || len(listed) != 1 || listed[0].Reports != 1 {
		t.Errorf("the reports: %+v, %v", listed, err)
	}
}

func TestAHostIsToldWhatToSendInstead(t *testing.T) {
	portal := local(t).NewHost("Portal")
	user := portal.SignIn(ada)
	untraded := user
	untraded.Token = portal.Token(ada, nil)
	for want, reply := range map[string]apitest.Reply{
		"POST /tokens":   untraded.Get("/me").Want(401),
		"daily-" + today: user.Get("/me/challenges/" + today + "/receipt").Want(404),
	} {
		if detail := reply.Text("detail"); !strings.Contains(detail, want) {
			t.Errorf("%q does not say %s", detail, want)
		}
	}
}

func TestAHostExportsAndDeletesItsUser(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, table store.Table) {
		portal := s.NewHost("Portal")
		user, other := portal.SignIn(ada), portal.SignIn("other")
		winOn(s, user, today, 0)
		makeCheckpoint(user, "game-1", object{"deal": 1, "log": "D"}).Want(201)
		portal.SignIn(ada).Get("/me/export").Want(200, "player.host.id", portal.ID, "player.host.sub", ada, "results.#", "1", "checkpoints.#", "1")
		portal.SignIn(ada).Delete("/me").Want(204)
		user.Get("/me").Want(401)
		other.Get("/me").Want(200)
		for key, item := range storetest.Dump(t, table) {
			isRankedResult := strings.HasPrefix(key.Sort, "RESULT#") || strings.HasPrefix(key.Sort, "ENTRY#")
			if text := key.String() + string(item.Data); strings.Contains(text, ada) || strings.Contains(text, user.ID) && !isRankedResult {
				t.Errorf("%s is left", text)
			}
		}
		portal.SignIn(ada).Get("/me/export").Want(200, "results.#", "0")
	})
}

func TestASignInThatMeetsADeletionLeavesNothingOfTheOldPlayer(t *testing.T) {
	table := &storetest.Interruptible{Table: storetest.Local(t)}
	s := apitest.NewServer(t, table)
	portal := s.NewHost("Portal")
	old := portal.SignIn(ada)
	s.Clock.Advance(passPeriod)
	table.BeforeWrite("PROFILE", func() { old.Delete("/me").Want(204) })
	portal.SignIn(ada).Get("/me").Want(200)
	for key, item := range storetest.Dump(t, table) {
		if strings.Contains(key.String()+string(item.Data), old.ID) {
			t.Errorf("%s is left", key)
		}
	}
}

func TestAUsersIdAndTokensStaySecret(t *testing.T) {
	table, log := storetest.Local(t), new(bytes.Buffer)
	s := apitest.NewServer(t, table)
	s.Client = apitest.New(t, api.New(api.Config{Services: s.Services, PublicURL: apitest.PublicURL, Log: slog.New(slog.NewJSONHandler(log, nil))}, api.Everything))
	hostToken := s.NewHost("Portal").Token(ada, nil)
	trade(s.Client, hostToken+"x").Want(401)
	user, friend := s.As(trade(s.Client, hostToken).Want(201)), s.NewPlayer("Friend")
	result := winOn(s, user, today, 0).Text("id")
	league, _ := newLeague(user, friend)
	_, made := newChallenge(user, object{"deal": 1})
	receipt := user.Receipt(todaysID)
	for _, path := range []string{boardPath, "/results/" + result, league, league + todayPath, league + "/standings/today", made, "/me/export"} {
		if shown := friend.Get(path).Want(200).Body; bytes.Contains(shown, []byte(ada)) {
			t.Errorf("%s shows the host's id for its user: %s", path, shown)
		}
	}
	var stored []string
	for key, item := range storetest.Dump(t, table) {
		stored = append(stored, key.String(), string(item.Data))
	}
	for _, secret := range []string{hostToken, user.Token, receipt} {
		if end := secret[len(secret)-30:]; strings.Contains(log.String()+strings.Join(stored, ""), end) {
			t.Errorf("%s is stored or logged", secret)
		}
	}
	if log.Len() == 0 || strings.Contains(log.String(), ada) {
		t.Errorf("the log is %s", log)
	}
}

func TestAHostsUserCostsNoFurtherCalls(t *testing.T) {
	s := newRecorded(t)
	portal, win := s.NewHost("Portal"), s.Win(today)
	user := portal.SignIn(ada)
	s.Get(boardPath).Want(200)
	s.Get("/keys").Want(200)
	for _, c := range []struct {
		want string
		work func()
	}{
		{"BatchGetItem BatchGetItem", func() { portal.SignIn(ada) }},
		{"BatchGetItem BatchGetItem TransactWriteItems", func() { user.Post(resultsPath, overPar(win, 2)).Want(201) }},
		{"BatchGetItem BatchGetItem", func() { user.Receipt(todaysID) }},
	} {
		if got := strings.Join(s.callsOf(c.work), " "); got != c.want {
			t.Errorf("%s, want %s", got, c.want)
		}
	}
	if err := s.Services.Hosts.Remove(t.Context(), portal.ID); err != nil {
		t.Fatal(err)
	}
	s.Clock.Advance(leaderboard.DynamoLag)
	user.Get("/me").Want(401, "reason", "unknown_host")
}

func TestAReceiptSaysWhatTheResultDoes(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		portal := s.NewHost("Portal")
		user, guest := portal.SignIn(ada), s.NewPlayer("Guest")
		user.Get("/me/challenges/"+todaysID+"/receipt").Refused(404, "not_found")
		won, gaveUp := winOn(s, user, today, 2), guest.Post(resultsPath, givingUp).Want(201)
		s.Clock.Advance(time.Minute)
		receipt := user.Receipt("daily-today")
		claims := s.CheckReceipt(receipt).Want(200, "iss", apitest.PublicURL, "aud", portal.ID, "sub", ada, "jti", won.Text("id"),
			"iat", fmt.Sprint(s.Clock.Now().Unix()), "challenge", todaysID, "outcome", "won", "medal", "gold", "ranked", "true", "struck", "false")
		for _, field := range []string{"moves", "par", "cardsLeft", "receivedAt"} {
			claims.Want(200, field, won.Text(field))
		}
		s.CheckReceipt(guest.Receipt(todaysID)).Want(200, "aud", absent, "sub", guest.ID, "jti", gaveUp.Text("id"), "outcome", "resigned", "medal", absent)

		var altered object
		_ = json.Unmarshal(claims.Body, &altered)
		altered["moves"] = altered["par"]
		payload, _ := json.Marshal(altered)
		s.CheckReceipt(strings.Replace(receipt, strings.Split(receipt, ".")[1], base64.RawURLEncoding.EncodeToString(payload), 1)).Want(401)

		if err := s.Services.Boards.SetStruck(t.Context(), won.Text("id"), true); err != nil {
			t.Fatal(err)
		}
		s.CheckReceipt(receipt).Want(200, "ranked", "true")
		s.CheckReceipt(user.Receipt(todaysID)).Want(200, "ranked", "false", "struck", "true", "medal", absent)

		id, path := newChallenge(guest, object{"deal": 1, "goal": "score:10"})
		user.Post(path+"/results", object{"log": "Kc Kh", "assisted": true}).Want(201)
		s.CheckReceipt(user.Receipt(id)).Want(200, "challenge", id, "assisted", "true", "moves", "2")
	})
}

func TestInstancesThatStartTogetherMakeOneKey(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, shared store.Table) {
		table := &storetest.Interruptible{Table: shared}
		here, there := apitest.NewServer(t, table), apitest.NewServer(t, shared)
		var first string
		table.BeforeWrite("RECEIPTKEYS", func() { first = there.Get("/keys").Want(200).Text("keys.*.kid") })
		here.Get("/keys").Want(200, "keys.#", "1").Want(200, "keys.0.kid", first, "keys.0.d", absent, "keys.0.seed", absent)
	})
}

func TestTheSecretAloneDoesNotGiveAKey(t *testing.T) {
	if key := local(t).Get("/keys").Want(200).Text("keys.0.x"); key == local(t).Get("/keys").Text("keys.0.x") {
		t.Errorf("two sites with one secret both have %s", key)
	}
}
