package api

import (
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player/host"
	"github.com/pyramid-daily/pyramid/internal/problem"
)

// signInHosted sets no cookie, which would keep the user signed in after their host had signed them out.
func (s *server) signInHosted(r *request, token string, origin *string, anonymous bool) (reply, error) {
	user, err := s.Hosts.Verify(r.ctx, token, s.site.URL, origin)
	if err != nil {
		return reply{}, err
	}
	pass, err := s.Players.SignInHosted(r.ctx, user, anonymous)
	return created(pass), err
}

func (s *server) receipt(r *request) (reply, error) {
	if s.site.URL == "" {
		return reply{}, problem.New(problem.NotFound, "receipts are off: the operator has not set this site's public URL")
	}
	if err := s.checkRecipient(r); err != nil {
		return reply{}, err
	}
	c, err := s.challenge(r, challenge.ItsResults)
	if err != nil {
		return reply{}, err
	}
	result, err := s.Boards.OwnFacts(r.ctx, c, r.caller.Public())
	if err != nil {
		return reply{}, err
	}
	signed, err := s.Receipts.Sign(r.ctx, s.site.URL, r.caller, result)
	return ok(map[string]string{"receipt": signed}), err
}

// checkRecipient refuses a receipt that is meant for a page whose origin is not registered.
func (s *server) checkRecipient(r *request) error {
	var query struct {
		Origin *string `json:"origin"`
	}
	if err := r.decodeQuery(&query); err != nil || query.Origin == nil {
		return err
	}
	registered, err := s.Hosts.Registered(r.ctx, r.caller.Host.HostID, *query.Origin)
	if err == nil && !registered {
		return problem.New(problem.Forbidden, "%.300q is not registered for this player's receipts", *query.Origin).WithReason(host.WrongOrigin)
	}
	return err
}

func (s *server) keys(r *request) (reply, error) {
	keys, err := s.Receipts.Keys(r.ctx)
	answer := ok(map[string]any{"keys": keys})
	answer.cache = "public, max-age=60"
	return answer, err
}
