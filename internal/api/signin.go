package api

import (
	"encoding/json"
	"strings"
	"time"

	"github.com/skip2/go-qrcode"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/verify"
)

var errNoPasskeys = problem.New(problem.NotFound, "passkeys are off: the operator has not set this site's public URL")

// offerFields are the ways in that both signing in and its preview take.
type offerFields struct {
	LinkCode    *string          `json:"linkCode"`
	RecoveryKey *string          `json:"recoveryKey"`
	Passkey     *json.RawMessage `json:"passkey"`
}

func (s *server) offer(r *request, fields offerFields) (player.Offer, error) {
	switch {
	case !verify.ExactlyOne(fields.LinkCode != nil, fields.RecoveryKey != nil, fields.Passkey != nil):
		return nil, problem.New(problem.BadRequest, `give exactly one of "linkCode", "recoveryKey" and "passkey"`)
	case fields.LinkCode != nil:
		return s.Players.ByLinkCode(*fields.LinkCode, s.client(r)), nil
	case fields.RecoveryKey != nil:
		return s.Players.ByRecoveryKey(*fields.RecoveryKey, s.client(r)), nil
	case s.Passkeys == nil:
		return nil, errNoPasskeys
	default:
		return s.Passkeys.Offer(*fields.Passkey), nil
	}
}

func (s *server) signIn(r *request) (reply, error) {
	var body struct {
		offerFields
		Ticket    *string `json:"ticket"`
		HostToken *string `json:"hostToken"`
		Origin    *string `json:"origin"`
		Cookie    bool    `json:"cookie"`
		Anonymous bool    `json:"anonymous"`
	}
	if err := r.decode(&body); err != nil {
		return reply{}, err
	}
	client := s.client(r)
	client.Anonymous = body.Anonymous
	switch {
	case !verify.ExactlyOne(body.offerFields != offerFields{}, body.Ticket != nil, body.HostToken != nil, body.Cookie):
		return reply{}, problem.New(problem.BadRequest, `give exactly one of "linkCode", "recoveryKey", "passkey", "ticket" and "hostToken"`)
	case body.HostToken != nil:
		return s.signInHosted(r, *body.HostToken, body.Origin, body.Anonymous)
	case body.Origin != nil:
		return reply{}, problem.New(problem.BadRequest, `"origin" goes only with "hostToken"`)
	case body.Cookie:
		return s.resumeFromCookie(r, body.Anonymous)
	case body.Ticket != nil:
		credentials, err := s.Players.Redeem(r.ctx, *body.Ticket, client)
		return s.newDevice(r, credentials, err)
	}
	offer, err := s.offer(r, body.offerFields)
	if err != nil {
		return reply{}, err
	}
	credentials, err := s.Players.SignIn(r.ctx, offer, client)
	return s.newDevice(r, credentials, err)
}

func (s *server) previewSignIn(r *request) (reply, error) {
	var body struct {
		offerFields
		Token string `json:"token"`
	}
	if err := r.decode(&body); err != nil {
		return reply{}, err
	}
	offer, err := s.offer(r, body.offerFields)
	if err != nil {
		return reply{}, err
	}
	who, ticket, err := s.Players.Preview(r.ctx, offer)
	if err != nil {
		return reply{}, err
	}
	days, err := s.History.GradedDays(r.ctx, who.ID)
	if err != nil {
		return reply{}, err
	}
	clashes, err := s.Accounts.Clashes(r.ctx, who.ID, body.Token)
	return ok(map[string]any{"player": who, "days": days, "clashes": clashes, "ticket": ticket}), err
}

func (s *server) newDevice(r *request, credentials player.Credentials, err error) (reply, error) {
	if err != nil {
		return reply{}, err
	}
	s.keepToken(r, credentials.Token)
	return created(credentials), nil
}

func (s *server) createLinkCode(r *request) (_ reply, err error) {
	var link struct {
		Code      string    `json:"code"`
		ExpiresAt time.Time `json:"expiresAt"`
		URL       string    `json:"url,omitempty"`
		QR        []string  `json:"qr,omitempty"`
	}
	link.Code, link.ExpiresAt, err = s.Players.NewLinkCode(r.ctx, r.caller)
	// The page's own origin comes first: it is an address that is known to work.
	site := r.Header.Get("Origin") + s.site.Path()
	if !strings.HasPrefix(site, "http") || len(site) > maxOriginLength {
		site = s.PublicURL
	}
	if err == nil && site != "" {
		link.URL = site + "/#link=" + link.Code
		link.QR, err = qrRows(link.URL)
	}
	return created(link), err
}

const maxOriginLength = 300

func qrRows(text string) (rows []string, err error) {
	symbol, err := qrcode.New(text, qrcode.Medium)
	if err != nil {
		return nil, err
	}
	for _, modules := range symbol.Bitmap() {
		row := []byte(strings.Repeat("0", len(modules)))
		for i, dark := range modules {
			if dark {
				row[i] = '1'
			}
		}
		rows = append(rows, string(row))
	}
	return rows, nil
}

func (s *server) createRecoveryKey(r *request) (reply, error) {
	key, err := s.Players.NewRecoveryKey(r.ctx, r.caller)
	return created(map[string]string{"recoveryKey": key}), err
}

func (s *server) draftRecoveryKey(r *request) (reply, error) {
	key, err := s.Players.DraftRecoveryKey(r.ctx, r.caller)
	return created(map[string]string{"recoveryKey": key}), err
}

func (s *server) confirmRecoveryKey(r *request) (reply, error) {
	var body struct {
		RecoveryKey *string `json:"recoveryKey"`
	}
	if err := r.decode(&body); err != nil {
		return reply{}, err
	}
	if body.RecoveryKey == nil {
		return reply{}, problem.New(problem.BadRequest, `"recoveryKey" is missing`)
	}
	return noContent, s.Players.ConfirmRecoveryKey(r.ctx, r.caller, *body.RecoveryKey)
}

func (s *server) beginPasskeySignIn(r *request) (reply, error) {
	if s.Passkeys == nil {
		return reply{}, errNoPasskeys
	}
	options, err := s.Passkeys.BeginSignIn(r.ctx, s.client(r))
	return ok(options), err
}

func (s *server) beginAddPasskey(r *request) (reply, error) {
	if s.Passkeys == nil {
		return reply{}, errNoPasskeys
	}
	options, err := s.Passkeys.BeginAdd(r.ctx, r.caller, s.client(r))
	return ok(options), err
}

func (s *server) addPasskey(r *request) (reply, error) {
	if s.Passkeys == nil {
		return reply{}, errNoPasskeys
	}
	var body struct{ Passkey json.RawMessage }
	if err := r.decode(&body); err != nil {
		return reply{}, err
	}
	passkey, err := s.Passkeys.FinishAdd(r.ctx, r.caller, body.Passkey, s.client(r))
	return created(passkey), err
}

func (s *server) listPasskeys(r *request) (reply, error) {
	passkeys, err := s.Players.Passkeys(r.ctx, r.caller)
	return ok(list(passkeys)), err
}

func (s *server) removePasskey(r *request) (reply, error) {
	return noContent, s.Players.RemovePasskey(r.ctx, r.caller, r.PathValue("id"))
}

func (s *server) listDevices(r *request) (reply, error) {
	devices, err := s.Players.Devices(r.ctx, r.caller)
	return ok(list(devices)), err
}

func (s *server) signOut(r *request) (reply, error) {
	err := s.Players.SignOut(r.ctx, r.caller, r.PathValue("id"))
	if err == nil && r.caller.IsDevice(r.PathValue("id")) {
		s.dropToken(r)
	}
	return noContent, err
}
