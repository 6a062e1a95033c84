package player

import (
	"context"
	"crypto/rand"
	"slices"
	"time"

	"github.com/pyramid-daily/pyramid/internal/limit"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Signing in takes one step or two. [Service.SignIn] adds the device at once.
// [Service.Preview] only says whose account it is, and gives a ticket, so that
// a page can ask for consent before [Service.Redeem] changes anything.

const ticketLife = 10 * time.Minute

var (
	tickets = limit.Limit{Name: "ticket", Most: 60, Window: ticketLife, Refusal: "too many sign-ins to this player were begun"}

	errBadTicket = problem.New(problem.Unauthorized, "that ticket is wrong or expired, or what it was given for no longer signs in")
)

// Offer checks a link code, a recovery key or a passkey that somebody has sent.
// It is called again if the write that follows meets another.
type Offer func(context.Context) (Proof, error)

// Proof is an offer that was found good.
type Proof struct {
	way wayIn
	// onCheck are changes that even a preview makes, and onSignIn those that wait for the device.
	onCheck, onSignIn []store.Change
}

// wayIn names one of a player's link codes, recovery keys or passkeys.
type wayIn struct {
	PlayerID     string `json:"playerId"`
	LinkHash     string `json:"linkHash,omitempty"`
	RecoveryHash string `json:"recoveryHash,omitempty"`
	PasskeyID    string `json:"passkeyId,omitempty"`
}

// storedTicket is a sign-in that has been previewed.
type storedTicket struct {
	// Way is checked again when the ticket is first redeemed.
	Way       wayIn     `json:"way"`
	ExpiresAt time.Time `json:"expiresAt"`
	// Salt and the ticket together give the token. So a repeat gets the same
	// token, and neither the table nor an old ticket gives it away alone.
	Salt string `json:"salt"`
	// Redeemed is set with the write that adds the device.
	Redeemed bool `json:"redeemed,omitempty"`
}

func ticketKey(ticket string) store.Key {
	return store.Key{Partition: "TICKET#" + randomcode.Hash(ticket), Sort: "TICKET"}
}

// SignIn adds a device. It uses up a link code.
func (s *Service) SignIn(ctx context.Context, offer Offer, client Client) (credentials Credentials, err error) {
	err = store.Retry(ctx, func() error {
		proof, err := offer(ctx)
		if err != nil {
			return err
		}
		credentials, err = s.addDevice(ctx, makeToken(proof.way.PlayerID, rand.Text()), client, slices.Concat(proof.onCheck, proof.onSignIn))
		return err
	})
	return credentials, err
}

// Preview returns the player whom an offer signs in to, and a ticket with which to go on.
func (s *Service) Preview(ctx context.Context, offer Offer) (who Public, ticket string, err error) {
	err = store.Retry(ctx, func() error {
		proof, err := offer(ctx)
		if err != nil {
			return err
		}
		id := proof.way.PlayerID
		profile, err := s.loadForWrite(ctx, id)
		if err != nil {
			return err
		}
		if err := s.Limiter.Take(ctx, tickets, id, s.Now()); err != nil {
			return err
		}
		who, ticket = Public{ID: id, Name: profile.Value.Name}, rand.Text()
		record := store.NewRecord(ticketKey(ticket), storedTicket{Way: proof.way, ExpiresAt: s.now().Add(ticketLife), Salt: rand.Text()})
		return s.Table.Write(ctx, append(proof.onCheck, saveTicket(record), profile.Unchanged())...)
	})
	return who, ticket, err
}

// Redeem adds the device that a ticket stands for. A repeat gives the same
// credentials, for as long as the ticket lives and the device is signed in.
func (s *Service) Redeem(ctx context.Context, ticket string, client Client) (credentials Credentials, err error) {
	err = store.Retry(ctx, func() error {
		record, err := store.Load[storedTicket](ctx, s.Table, ticketKey(ticket))
		if err != nil {
			return err
		}
		if !s.Now().Before(record.Value.ExpiresAt) {
			return errBadTicket
		}
		token := makeToken(record.Value.Way.PlayerID, randomcode.Hash(record.Value.Salt + ticket)[:32])
		if record.Value.Redeemed {
			credentials, err = s.redeemed(ctx, token)
			return err
		}
		proof, err := s.checkAgain(ctx, record.Value.Way)
		if problem.Is(err, problem.Unauthorized) {
			// A link code that is gone may just have been used by a twin of this request.
			credentials, err = s.redeemed(ctx, token)
			return err
		}
		if err != nil {
			return err
		}
		record.Value.Redeemed = true
		credentials, err = s.addDevice(ctx, token, client, append(proof.onSignIn, saveTicket(record)))
		return err
	})
	return credentials, err
}

func (s *Service) redeemed(ctx context.Context, token string) (Credentials, error) {
	device, err := s.Authenticate(ctx, token)
	if problem.Is(err, problem.Unauthorized) {
		return Credentials{}, errBadTicket
	}
	return Credentials{device.Public(), token}, err
}

func saveTicket(record store.Record[storedTicket]) store.Change {
	return record.Save().Expiring(record.Value.ExpiresAt)
}

// checkAgain does not mind that a link code has expired since: it was offered in time.
func (s *Service) checkAgain(ctx context.Context, way wayIn) (Proof, error) {
	switch {
	case way.LinkHash != "":
		proof, _, err := s.checkLinkCode(ctx, way.LinkHash)
		return proof, err
	case way.RecoveryHash != "":
		return s.checkRecoveryKey(ctx, way.RecoveryHash)
	default:
		return s.checkPasskeyKept(ctx, way)
	}
}
