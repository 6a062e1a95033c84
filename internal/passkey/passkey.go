// Package passkey runs the WebAuthn ceremonies. It is apart from package player
// so that only the function that needs them pays for the library at start-up.
package passkey

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/url"
	"slices"
	"time"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"

	"github.com/pyramid-daily/pyramid/internal/code"
	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const maxPasskeys = 10

var ceremonies = limit.Limit{Name: "passkey", Most: 120, Window: 10 * time.Minute, Refusal: "too many passkey requests from this address"}

// Service adds passkeys and signs in with them.
type Service struct {
	players *player.Service
	party   *webauthn.WebAuthn
}

// New makes the service for the site at publicURL. Passkeys are bound to its
// host name for good.
func New(players *player.Service, publicURL string) (*Service, error) {
	site, err := url.Parse(publicURL)
	if err != nil || site.Hostname() == "" || site.Scheme != "https" && site.Scheme != "http" {
		return nil, fmt.Errorf("the public URL %q is not like https://pyramid.example", publicURL)
	}
	if net.ParseIP(site.Hostname()) != nil {
		return nil, fmt.Errorf("the public URL %q has an IP address, and passkeys need a host name such as localhost", publicURL)
	}
	party, err := webauthn.New(&webauthn.Config{
		RPID: site.Hostname(), RPDisplayName: "Pyramid Daily", RPOrigins: []string{site.Scheme + "://" + site.Host},
	})
	if err != nil {
		return nil, fmt.Errorf("the public URL %q cannot be used for passkeys: %w", publicURL, err)
	}
	return &Service{players, party}, nil
}

// BeginAdd returns the options with which a browser makes a passkey.
func (s *Service) BeginAdd(ctx context.Context, caller player.Session, client player.Client) (any, error) {
	owner, err := s.loadOwner(ctx, caller.Public())
	if err != nil {
		return nil, err
	}
	if err := owner.checkRoom(); err != nil {
		return nil, err
	}
	options, session, err := s.party.BeginRegistration(owner,
		webauthn.WithResidentKeyRequirement(protocol.ResidentKeyRequirementRequired),
		webauthn.WithExclusions(webauthn.Credentials(owner.credentials).CredentialDescriptors()))
	if err != nil {
		return nil, err
	}
	return options, s.saveChallenge(ctx, session, client)
}

// FinishAdd checks the browser's answer and keeps the passkey.
func (s *Service) FinishAdd(ctx context.Context, caller player.Session, answer []byte, client player.Client) (added player.Passkey, err error) {
	refusal := problem.New(problem.BadRequest, "the passkey could not be checked, or took too long: try adding it again")
	parsed, err := protocol.ParseCredentialCreationResponseBytes(answer)
	if err != nil {
		return added, refusal
	}
	added = player.Passkey{ID: code.NewID(), Label: client.Label(), CreatedAt: s.players.Now().UTC().Truncate(time.Millisecond)}
	return added, store.Retry(ctx, func() error {
		challenge, err := s.loadChallenge(ctx, parsed.Response.CollectedClientData.Challenge, refusal)
		if err != nil {
			return err
		}
		owner, err := s.loadOwner(ctx, caller.Public())
		if err != nil {
			return err
		}
		if err := owner.checkRoom(); err != nil {
			return err
		}
		credential, err := s.party.CreateCredential(owner, challenge.Value.Session, parsed)
		if err != nil || owner.indexOf(credential) >= 0 {
			return refusal
		}
		owner.stored.Value = append(owner.stored.Value, player.StoredPasskey{Passkey: added})
		if err := owner.setCredential(len(owner.credentials), credential); err != nil {
			return err
		}
		return s.players.MarkSignedIn(ctx, caller, challenge.Delete(), owner.stored.Save())
	})
}

// BeginSignIn returns the options with which a browser offers its passkeys.
func (s *Service) BeginSignIn(ctx context.Context, client player.Client) (any, error) {
	options, session, err := s.party.BeginDiscoverableLogin()
	if err != nil {
		return nil, err
	}
	return options, s.saveChallenge(ctx, session, client)
}

// FinishSignIn checks the browser's answer and adds the device.
func (s *Service) FinishSignIn(ctx context.Context, answer []byte, client player.Client) (credentials player.Credentials, err error) {
	refusal := problem.New(problem.Unauthorized, "that passkey is not known here, or took too long")
	parsed, err := protocol.ParseCredentialRequestResponseBytes(answer)
	if err != nil || !code.IsID(string(parsed.Response.UserHandle)) {
		return credentials, refusal
	}
	err = store.Retry(ctx, func() error {
		challenge, err := s.loadChallenge(ctx, parsed.Response.CollectedClientData.Challenge, refusal)
		if err != nil {
			return err
		}
		owner, err := s.loadOwner(ctx, player.Public{ID: string(parsed.Response.UserHandle)})
		if err != nil {
			return err
		}
		findOwner := func(_, _ []byte) (webauthn.User, error) { return owner, nil }
		credential, err := s.party.ValidateDiscoverableLogin(findOwner, challenge.Value.Session, parsed)
		if err != nil {
			return refusal
		}
		if err := owner.setCredential(owner.indexOf(credential), credential); err != nil {
			return err
		}
		credentials, err = s.players.AddDevice(ctx, owner.ID, client, challenge.Delete(), owner.stored.Save())
		return err
	})
	return credentials, err
}

// owner is a player as the WebAuthn library needs one.
type owner struct {
	player.Public
	stored      store.Record[[]player.StoredPasskey]
	credentials []webauthn.Credential
}

func (s *Service) loadOwner(ctx context.Context, who player.Public) (*owner, error) {
	stored, err := store.Load[[]player.StoredPasskey](ctx, s.players.Table, player.PasskeysKey(who.ID))
	if err != nil {
		return nil, err
	}
	credentials := make([]webauthn.Credential, len(stored.Value))
	for i, passkey := range stored.Value {
		if err := json.Unmarshal(passkey.Credential, &credentials[i]); err != nil {
			return nil, err
		}
	}
	return &owner{who, stored, credentials}, nil
}

func (o *owner) WebAuthnID() []byte                         { return []byte(o.ID) }
func (o *owner) WebAuthnName() string                       { return o.Name }
func (o *owner) WebAuthnDisplayName() string                { return o.Name }
func (o *owner) WebAuthnCredentials() []webauthn.Credential { return o.credentials }

func (o *owner) checkRoom() error {
	if len(o.credentials) >= maxPasskeys {
		return problem.New(problem.TooManyPasskeys, "you have %d passkeys: remove one first", maxPasskeys).WithLimit(maxPasskeys)
	}
	return nil
}

func (o *owner) indexOf(credential *webauthn.Credential) int {
	return slices.IndexFunc(o.credentials, func(known webauthn.Credential) bool { return slices.Equal(known.ID, credential.ID) })
}

// setCredential leaves out the attestation, which is never checked again and
// whose size is the client's choice.
func (o *owner) setCredential(at int, credential *webauthn.Credential) (err error) {
	credential.Attestation = webauthn.CredentialAttestation{}
	o.stored.Value[at].Credential, err = json.Marshal(credential)
	return err
}
