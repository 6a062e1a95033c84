package api_test

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
)

func draftKey(player apitest.Client) object {
	return object{"recoveryKey": player.Post("/me/recovery-key/draft", nil).Want(201).Text("recoveryKey")}
}

func ticketFor(s apitest.Server, offer object) object {
	return object{"ticket": s.Post("/tokens/preview", offer).Want(200).Text("ticket")}
}

func TestACancelledSignInChangesNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis := s.NewPlayer("Ibis")
		winOn(s, ibis, today, 0)
		code := linkCode(ibis)
		for range 2 {
			preview := s.Post("/tokens/preview", code).Want(200, "player.id", ibis.ID, "player.name", "Ibis", "days.*.date", today)
			if cookie := preview.Header.Get("Set-Cookie"); cookie != "" {
				t.Errorf("a preview sets %s", cookie)
			}
		}
		ibis.Get("/me/devices").Want(200, "entries.#", "1")
		signedIn := s.Post("/tokens", ticketFor(s, code)).Want(201, "id", ibis.ID)
		if signedIn.Header.Get("Set-Cookie") == "" {
			t.Error("a ticket sets no cookie")
		}
		s.Post("/tokens/preview", code).Refused(401, "unauthorized")
		s.Post("/tokens/preview", object{"ticket": "a"}).Refused(400, "bad_request")
		s.Post("/tokens", object{"ticket": "a", "linkCode": "b"}).Refused(400, "bad_request")
	})
}

// flaky fails the next write that adds a device, before or after making it.
type flaky struct {
	store.Table
	armed, afterWriting bool
}

func (f *flaky) Write(ctx context.Context, changes ...store.Change) error {
	if !f.armed || len(changes) == 1 {
		return f.Table.Write(ctx, changes...)
	}
	f.armed = false
	if f.afterWriting {
		if err := f.Table.Write(ctx, changes...); err != nil {
			return err
		}
	}
	return errors.New("no answer")
}

func TestASignInSurvivesA503(t *testing.T) {
	onBoth(t, func(t *testing.T, _ apitest.Server, table store.Table) {
		for _, afterWriting := range []bool{false, true} {
			failing := &flaky{Table: table, afterWriting: afterWriting}
			s := apitest.NewServer(t, failing)
			ibis := s.NewPlayer("Ibis")
			ticket := ticketFor(s, linkCode(ibis))
			failing.armed = true
			s.Post("/tokens", ticket).Refused(503, "unavailable")
			s.As(s.Post("/tokens", ticket).Want(201)).Get("/me/devices").Want(200, "entries.#", "2")
		}
	})
}

func TestATicketAddsOneDevice(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis := s.NewPlayer("Ibis")
		passkey, _ := addPasskey(ibis)
		for _, offer := range []object{linkCode(ibis), recoveryKey(ibis), s.OfferPasskey(passkey)} {
			ticket := ticketFor(s, offer)
			if got := atOnce(6, func(int) apitest.Reply { return s.Post("/tokens", ticket) }); !maps.Equal(got, map[int]int{201: 6}) {
				t.Errorf("%v: %v", offer, got)
			}
			device := s.As(s.Post("/tokens", ticket).Want(201))
			device.Get("/me/devices").Want(200, "entries.#", "2")
			device.Delete("/me/devices/current").Want(204)
			s.Post("/tokens", ticket).Refused(401, "unauthorized")
		}
	})
}

func TestATicketDiesWithWhatProvedIt(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, _ store.Table) {
		ibis := s.NewPlayer("Ibis")
		laptop, code := secondDevice(s, ibis), linkCode(ibis)
		passkey, passkeyID := addPasskey(ibis)
		byUsedCode, byLaptop := ticketFor(s, code), ticketFor(s, linkCode(laptop))
		key := recoveryKey(ibis)
		byKey, redeemed, byPasskey := ticketFor(s, key), ticketFor(s, key), ticketFor(s, s.OfferPasskey(passkey))
		token := s.Post("/tokens", redeemed).Want(201).Text("token")

		s.Post("/tokens", code).Want(201)
		laptop.Delete("/me/devices/current").Want(204)
		recoveryKey(ibis)
		ibis.Delete("/me/passkeys/" + passkeyID).Want(204)
		for _, ticket := range []object{byUsedCode, byLaptop, byKey, byPasskey, {"ticket": ""}} {
			s.Post("/tokens", ticket).Refused(401, "unauthorized")
		}
		s.Post("/tokens", redeemed).Want(201, "token", token)
		s.Clock.Advance(10 * time.Minute)
		s.Post("/tokens", redeemed).Refused(401, "unauthorized")
	})
}

func TestTheOldKeyWorksUntilTheNewOneIsConfirmed(t *testing.T) {
	onBoth(t, func(t *testing.T, s apitest.Server, table store.Table) {
		ibis := s.NewPlayer("Ibis")
		old, lost, shown := recoveryKey(ibis), draftKey(ibis), draftKey(ibis)
		s.Post("/tokens", old).Want(201)
		s.Post("/tokens", shown).Want(201)
		s.Post("/tokens", lost).Refused(401, "unauthorized")
		ibis.Post("/me/recovery-key/confirm", lost).Refused(400, "bad_request")
		ibis.Post("/me/recovery-key/confirm", nil).Refused(400, "bad_request")
		for range 2 {
			ibis.Post("/me/recovery-key/confirm", shown).Want(204)
		}
		s.Post("/tokens", old).Refused(401, "unauthorized")
		s.Post("/tokens", shown).Want(201)

		draftKey(ibis)
		recoveryKey(ibis)
		if grants := countItems(t, table, "RECOVERY#"); grants != 1 {
			t.Errorf("%d keys work after one was made outright", grants)
		}
	})
}

func TestASecondWayInIsOneThatWorks(t *testing.T) {
	s := local(t)
	ibis := s.NewPlayer("Ibis")
	want := func(second, key string) {
		t.Helper()
		ibis.Get("/me").Want(200, "hasSecondWayIn", second, "hasRecoveryKey", key)
	}
	code, draft := linkCode(ibis), draftKey(ibis)
	want("false", "false")
	laptop := s.As(s.Post("/tokens", code).Want(201))
	want("true", "false")
	laptop.Delete("/me/devices/current").Want(204)
	want("false", "false")
	_, id := addPasskey(ibis)
	ibis.Do(http.MethodPatch, "/me", object{"name": "Oryx"}).Want(200, "hasSecondWayIn", "true")
	ibis.Delete("/me/passkeys/" + id).Want(204)
	want("false", "false")
	ibis.Post("/me/recovery-key/confirm", draft).Want(204)
	want("true", "true")
}
