// Package passkey runs the WebAuthn ceremonies, which are the exchanges in which
// a browser makes a passkey or signs with one. It is apart from package player
// so that only the function that needs them pays for the library at start-up.
package passkey

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/url"
	"time"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	maxPasskeys = 10
	// maxCredentialBytes is several times what an authenticator sends. Some of a
	// credential is the client's own text, and all of a player's share one item.
	maxCredentialBytes = 8 << 10
)

// Service adds passkeys and signs in with them.
type Service struct {
	players  *player.Service
	webAuthn *webauthn.WebAuthn
}

// New makes the service for a site. Passkeys are bound to its host name for good.
func New(players *player.Service, config siteconfig.Config) (*Service, error) {
	publicURL := config.URL
	site, err := url.Parse(publicURL)
	if err != nil || site.Hostname() == "" || site.Scheme != "https" && site.Scheme != "http" {
		return nil, fmt.Errorf("the public URL %q is not like https://pyramid.example", publicURL)
	}
	if net.ParseIP(site.Hostname()) != nil {
		return nil, fmt.Errorf("the public URL %q has an IP address, and passkeys need a host name such as localhost", publicURL)
	}
	webAuthn, err := webauthn.New(&webauthn.Config{
		RPID: site.Hostname(), RPDisplayName: cmp.Or(config.Name, siteconfig.DefaultName), RPOrigins: []string{site.Scheme + "://" + site.Host},
	})
	if err != nil {
		return nil, fmt.Errorf("the public URL %q cannot be used for passkeys: %w", publicURL, err)
	}
	return &Service{players, webAuthn}, nil
}

// BeginAdd returns the options with which a browser makes a passkey.
func (s *Service) BeginAdd(ctx context.Context, caller player.Session, client player.Client) (any, error) {
	if caller.IsHosted() {
		return nil, player.ErrHosted
	}
	owner, err := s.loadOwner(ctx, caller.Public())
	if err != nil {
		return nil, err
	}
	if err := owner.checkRoom(); err != nil {
		return nil, err
	}
	options, session, err := s.webAuthn.BeginRegistration(owner,
		webauthn.WithResidentKeyRequirement(protocol.ResidentKeyRequirementRequired),
		webauthn.WithExclusions(webauthn.Credentials(owner.credentials).CredentialDescriptors()))
	if err != nil {
		return nil, err
	}
	begin, err := s.newCeremony(ctx, session, client)
	if err != nil {
		return nil, err
	}
	return options, s.players.AddWhileSignedIn(ctx, caller, begin)
}

// FinishAdd checks the browser's answer and keeps the passkey.
func (s *Service) FinishAdd(ctx context.Context, caller player.Session, answer []byte, client player.Client) (player.Passkey, error) {
	refusal := problem.New(problem.BadRequest, "the passkey could not be checked, or took too long: try adding it again")
	parsed, err := protocol.ParseCredentialCreationResponseBytes(answer)
	if err != nil {
		return player.Passkey{}, refusal
	}
	added := player.StoredPasskey{ID: randomcode.NewID(), Label: client.Label(), CreatedAt: s.players.Now().UTC().Truncate(time.Millisecond)}
	return added.View(), store.Retry(ctx, func() error {
		ceremony, err := s.loadCeremony(ctx, parsed.Response.CollectedClientData.Challenge, refusal)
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
		credential, err := s.webAuthn.CreateCredential(owner, ceremony.Value.Session, parsed)
		if err != nil || owner.indexOf(credential) >= 0 {
			return refusal
		}
		added.Credential, err = encodeCredential(credential)
		if err != nil || len(added.Credential) > maxCredentialBytes {
			return refusal
		}
		owner.stored.Value = append(owner.stored.Value, added)
		return s.players.AddWayIn(ctx, caller, ceremony.Delete(), owner.stored.Save())
	})
}

// BeginSignIn returns the options with which a browser offers its passkeys.
func (s *Service) BeginSignIn(ctx context.Context, client player.Client) (any, error) {
	options, session, err := s.webAuthn.BeginDiscoverableLogin()
	if err != nil {
		return nil, err
	}
	begin, err := s.newCeremony(ctx, session, client)
	if err != nil {
		return nil, err
	}
	return options, s.players.Table.Write(ctx, begin)
}

// Offer offers the browser's answer as a way to sign in. An answer is good once.
func (s *Service) Offer(answer []byte) player.Offer {
	return func(ctx context.Context) (player.Proof, error) {
		refusal := problem.New(problem.Unauthorized, "that passkey is not known here, or took too long")
		parsed, err := protocol.ParseCredentialRequestResponseBytes(answer)
		if err != nil || !randomcode.IsID(string(parsed.Response.UserHandle)) {
			return player.Proof{}, refusal
		}
		ceremony, err := s.loadCeremony(ctx, parsed.Response.CollectedClientData.Challenge, refusal)
		if err != nil {
			return player.Proof{}, err
		}
		owner, err := s.loadOwner(ctx, player.Public{ID: string(parsed.Response.UserHandle)})
		if err != nil {
			return player.Proof{}, err
		}
		findOwner := func(_, _ []byte) (webauthn.User, error) { return owner, nil }
		credential, err := s.webAuthn.ValidateDiscoverableLogin(findOwner, ceremony.Value.Session, parsed)
		if err != nil {
			return player.Proof{}, refusal
		}
		// The credential is stored again for its count of signatures.
		used := &owner.stored.Value[owner.indexOf(credential)]
		used.Credential, err = encodeCredential(credential)
		return player.PasskeyProof(owner.ID, used.ID, ceremony.Delete(), owner.stored.Save()), err
	}
}
