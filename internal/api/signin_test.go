package api_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func linkCode(player apitest.Client) object {
	return object{"linkCode": player.Post("/me/link-codes", nil).Want(201).Text("code")}
}

func recoveryKey(player apitest.Client) object {
	return object{"recoveryKey": player.Post("/me/recovery-key", nil).Want(201).Text("recoveryKey")}
}

func secondDevice(s apitest.Server, player apitest.Client) apitest.Client {
	return s.As(s.Post("/tokens", linkCode(player)).Want(201, "id", player.ID))
}

func addPasskey(player apitest.Client) (passkey apitest.Passkey, id string) {
	passkey, answer := player.MakePasskey(apitest.PublicURL)
	return passkey, player.Post("/me/passkeys", answer).Want(201).Text("id")
}

func TestALinkCodeIsGoodOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis := s.NewPlayer("Ibis")
		code := linkCode(ibis)
		if got := atOnce(8, func(int) apitest.Reply { return s.Post("/tokens", code) }); !maps.Equal(got, map[int]int{201: 1, 401: 7}) {
			t.Error(got)
		}
		ibis.Get("/me/devices").Want(200, "entries.#", "2")
	})
}

func TestCodesAreReadAsPeopleTypeThem(t *testing.T) {
	s := local(t)
	ibis := s.NewPlayer("Ibis")
	typed := strings.NewReplacer("-", " ", "0", "o", "1", "l")
	for _, body := range []object{linkCode(ibis), recoveryKey(ibis)} {
		for field, code := range body {
			s.Post("/tokens", object{field: " " + strings.ToLower(typed.Replace(code.(string))) + "\n"}).Want(201, "id", ibis.ID, "name", "Ibis")
		}
	}
	s.Post("/tokens", object{}).Refused(400, "bad_request")
	s.Post("/tokens", object{"linkCode": "a", "recoveryKey": "b"}).Refused(400, "bad_request")
	s.Post("/tokens", object{"recoveryKey": linkCode(ibis)["linkCode"]}).Refused(401, "unauthorized")
}

func TestExpiredCodesAndChallengesAreRefusedWhileStored(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, table store.Table) {
		ibis := s.NewPlayer("Ibis")
		passkey, _ := addPasskey(ibis)
		codeInTime, codeTooLate := linkCode(ibis), linkCode(ibis)
		offerInTime, offerTooLate := s.OfferPasskey(passkey), s.OfferPasskey(passkey)
		_, addTooLate := ibis.MakePasskey(apitest.PublicURL)

		s.Clock.Set("2026-12-25T09:04:59Z")
		s.Post("/tokens", offerInTime).Want(201)
		s.Clock.Advance(time.Second)
		s.Post("/tokens", offerTooLate).Refused(401, "unauthorized")
		ibis.Post("/me/passkeys", addTooLate).Refused(400, "bad_request")
		s.Clock.Set("2026-12-25T09:09:59Z")
		s.Post("/tokens", codeInTime).Want(201)
		s.Clock.Advance(time.Second)
		s.Post("/tokens", codeTooLate).Refused(401, "unauthorized")

		if links, challenges := countItems(t, table, "LINK#"), countItems(t, table, "CEREMONY#"); links != 1 || challenges != 2 {
			t.Errorf("%d codes and %d challenges are still stored, want 1 and 2", links, challenges)
		}
	})
}

func countItems(t *testing.T, table store.Table, partitionPrefix string) (n int) {
	for key := range storetest.Dump(t, table) {
		if strings.HasPrefix(key.Partition, partitionPrefix) {
			n++
		}
	}
	return n
}

func TestGuessingIsLimited(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis := s.NewPlayer("Ibis")
		key := recoveryKey(ibis)
		s.Post("/tokens", key).Want(201)
		guess := func(i int) apitest.Reply { return s.Post("/tokens", object{"linkCode": fmt.Sprintf("%010d", i)}) }
		if got := atOnce(70, guess); !maps.Equal(got, map[int]int{401: 60, 429: 10}) {
			t.Error(got)
		}
		s.Post("/tokens", key).Refused(429, "rate_limited")
		s.From("192.0.2.2:4000").Post("/tokens", key).Want(201)
		s.Clock.Advance(10 * time.Minute)
		s.Post("/tokens", key).Want(201)
	})
}

func TestANewRecoveryKeyReplacesTheLast(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis := s.NewPlayer("Ibis")
		winOn(s, ibis, today, 0)
		ibis.Get("/me").Want(200, "signedIn", "false", "hasRecoveryKey", "false")
		old, current := recoveryKey(ibis), recoveryKey(ibis)
		s.Post("/tokens", old).Refused(401, "unauthorized")
		for range 2 {
			s.As(s.Post("/tokens", current).Want(201)).Get("/me").Want(200, "streak", "1", "signedIn", "true", "hasRecoveryKey", "true")
		}
	})
}

func TestPasskeys(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis := s.NewPlayer("Ibis")
		passkey, id := addPasskey(ibis)
		offer := s.OfferPasskey(passkey)
		if got := atOnce(4, func(int) apitest.Reply { return s.Post("/tokens", offer) }); !maps.Equal(got, map[int]int{201: 1, 401: 3}) {
			t.Errorf("one answer sent four times: %v", got)
		}
		elsewhere := passkey
		elsewhere.Site.Origin = "https://other.example"
		s.Post("/tokens", s.OfferPasskey(elsewhere)).Refused(401, "unauthorized")
		neverAdded, answer := ibis.MakePasskey(apitest.PublicURL)
		s.Post("/tokens", s.OfferPasskey(neverAdded)).Refused(401, "unauthorized")
		s.NewPlayer("Oryx").Post("/me/passkeys", answer).Refused(400, "bad_request")
		s.Post("/tokens", object{"passkey": object{}}).Refused(401, "unauthorized")

		ibis.Delete("/me/passkeys/" + id).Want(204)
		s.Post("/tokens", s.OfferPasskey(passkey)).Refused(401, "unauthorized")
		for range 10 {
			addPasskey(ibis)
		}
		ibis.Post("/me/passkeys/options", nil).Refused(409, "too_many_passkeys").Want(409, "limit", "10")
	})
}

func TestSigningADeviceOut(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		phone := s.With("User-Agent", "Mozilla/5.0 (iPhone; CPU iPhone OS 19_0 like Mac OS X) Version/19.0 Safari/604.1").NewPlayer("Ibis")
		s.Clock.Advance(time.Minute)
		laptop := secondDevice(s, phone)
		devices := laptop.Get("/me/devices").Want(200, "entries.*.current", "false true", "entries.0.label", "Safari on iPhone")
		laptop.Delete("/me/devices/" + devices.Text("entries.0.id")).Want(204)
		phone.Get("/me").Refused(401, "unauthorized")
		laptop.Get("/me/devices").Want(200, "entries.*.current", "true")
	})
}

func TestOnlyTheSiteCanTradeItsCookieForTheToken(t *testing.T) {
	s := local(t)
	site := s.With("Sec-Fetch-Site", "same-origin")
	created := site.Post("/players", nil).Want(201)
	cookie, err := http.ParseSetCookie(created.Header.Get("Set-Cookie"))
	if err != nil || !cookie.HttpOnly || !cookie.Secure || cookie.SameSite != http.SameSiteStrictMode || cookie.MaxAge < 365*24*3600 {
		t.Fatalf("%v: %v", cookie, err)
	}
	resume, held := object{"cookie": true}, cookie.Name+"="+cookie.Value
	site.Post("/tokens", resume).Want(204)
	browser := site.With("Cookie", held)
	browser.Post("/tokens", resume).Want(200, "token", created.Text("token"))
	browser.Get("/me").Refused(401, "unauthorized")

	for _, stranger := range []apitest.Client{s.With("Sec-Fetch-Site", "same-site"), s.With("Sec-Fetch-Site", "cross-site"), s.With("Origin", "https://other.example")} {
		stranger.With("Cookie", held).Post("/tokens", resume).Refused(401, "unauthorized")
		if set := stranger.Post("/players", nil).Want(201).Header.Get("Set-Cookie"); set != "" {
			t.Errorf("another site can replace the cookie: %s", set)
		}
	}
	if cleared := browser.As(created).Delete("/me/devices/current").Want(204).Header.Get("Set-Cookie"); !strings.Contains(cleared, "Max-Age=0") {
		t.Errorf("signing out sets %q", cleared)
	}
	if cleared := browser.Post("/tokens", resume).Refused(401, "unauthorized").Header.Get("Set-Cookie"); !strings.Contains(cleared, "Max-Age=0") {
		t.Errorf("a dead token's cookie is set to %q", cleared)
	}
}

func TestASignedOutDeviceLeavesNoWayBack(t *testing.T) {
	storetest.OnBoth(t, func(t *testing.T, table store.Table) {
		slow := &hooked{Table: table}
		s := apitest.NewServer(t, slow)
		phone := s.NewPlayer("Ibis")
		phoneID := phone.Get("/me/devices").Text("entries.0.id")
		laptop := secondDevice(s, phone)
		code := linkCode(phone)
		slow.beforeWrite(1, func() { laptop.Delete("/me/devices/" + phoneID).Want(204) })
		lateKey := phone.Post("/me/recovery-key", nil)
		s.Post("/tokens", code).Refused(401, "unauthorized")
		lateKey.Refused(401, "unauthorized")
	})
}

func TestTheOldestDeviceMakesRoom(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		devices := []apitest.Client{s.NewPlayer("Ibis")}
		key := recoveryKey(devices[0])
		for range 50 {
			s.Clock.Advance(time.Second)
			devices = append(devices, s.As(s.Post("/tokens", key).Want(201)))
		}
		devices[0].Get("/me").Refused(401, "unauthorized")
		// The oldest is spared when it is the one that made the code.
		secondDevice(s, devices[1])
		devices[2].Get("/me").Refused(401, "unauthorized")
		if got := atOnce(6, func(int) apitest.Reply { return s.Post("/tokens", key) }); !maps.Equal(got, map[int]int{201: 6}) {
			t.Error(got)
		}
		devices[50].Get("/me/devices").Want(200, "entries.#", "50")
	})
}

func TestAnOversizedPasskeyIsRefused(t *testing.T) {
	ibis := local(t).NewPlayer("Ibis")
	_, answer := ibis.MakePasskey(apitest.PublicURL)
	transports := `"response":{"transports":["` + strings.Repeat("x", 200_000) + `"],`
	padded := regexp.MustCompile(`,?"transports":\[[^]]*]`).ReplaceAllString(string(answer["passkey"].(json.RawMessage)), "")
	ibis.Post("/me/passkeys", `{"passkey":`+strings.Replace(padded, `"response":{`, transports, 1)+`}`).Refused(400, "bad_request")
	ibis.Post("/me/passkeys", `{"passkey":`+padded+`}`).Want(201)
}
