package passkey_test

import (
	"encoding/json"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/player/passkey"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/testkit/apitest"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func TestThePublicURLNeedsAHostName(t *testing.T) {
	for address, usable := range map[string]bool{
		"https://pyramid.example": true, "http://localhost:8080": true,
		"pyramid.example": false, "ftp://pyramid.example": false, "http://127.0.0.1:8080": false, "http://[::1]": false,
	} {
		if _, err := passkey.New(nil, siteconfig.Config{URL: address}); (err == nil) != usable {
			t.Errorf("%s: %v", address, err)
		}
	}
}

// signed gives a player a passkey, and returns an answer that it has signed.
func signed(t *testing.T) (players *player.Service, playerID string, answer []byte) {
	s := apitest.NewServer(t, storetest.Local(t))
	ibis := s.NewPlayer("Ibis")
	made, body := ibis.MakePasskey(apitest.PublicURL)
	ibis.Post("/me/passkeys", body).Want(201)
	return s.Services.Players, ibis.ID, s.OfferPasskey(made)["passkey"].(json.RawMessage)
}

func offer(t *testing.T, players *player.Service, publicURL string, answer []byte) player.Offer {
	service, err := passkey.New(players, siteconfig.Config{URL: publicURL})
	if err != nil {
		t.Fatal(err)
	}
	return service.Offer(answer)
}

func TestAPreviewEndsTheCeremony(t *testing.T) {
	players, id, answer := signed(t)
	offered := offer(t, players, apitest.PublicURL, answer)
	who, ticket, err := players.Preview(t.Context(), offered)
	if err != nil || who.ID != id {
		t.Fatal(who, err)
	}
	if _, err := players.SignIn(t.Context(), offered, player.Client{}); !problem.Is(err, problem.Unauthorized) {
		t.Errorf("the same answer again: %v", err)
	}
	if credentials, err := players.Redeem(t.Context(), ticket, player.Client{}); err != nil || credentials.ID != id {
		t.Error(credentials.Public, err)
	}
}

func TestAnAnswerIsForOneSite(t *testing.T) {
	players, _, answer := signed(t)
	if _, err := offer(t, players, "https://other.example", answer)(t.Context()); !problem.Is(err, problem.Unauthorized) {
		t.Errorf("on another site: %v", err)
	}
	if _, err := offer(t, players, apitest.PublicURL, answer)(t.Context()); err != nil {
		t.Errorf("on its own: %v", err)
	}
}
