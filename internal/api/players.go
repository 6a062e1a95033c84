package api

import (
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/history"
	"github.com/pyramid-daily/pyramid/internal/player"
)

func (s *server) createPlayer(r *request) (reply, error) {
	var body player.Choices
	if err := r.decode(&body); err != nil {
		return reply{}, err
	}
	credentials, err := s.Players.Create(r.ctx, body, s.client(r))
	return s.newDevice(r, credentials, err)
}

func (s *server) me(r *request) (reply, error) {
	today, err := s.today(r)
	if err != nil {
		return reply{}, err
	}
	if !r.caller.IsHosted() {
		s.keepToken(r, r.token)
	}
	return s.describeCaller(r, today)
}

func (s *server) changeProfile(r *request) (reply, error) {
	today, err := s.today(r)
	if err != nil {
		return reply{}, err
	}
	var body player.Choices
	if err := r.decode(&body); err != nil {
		return reply{}, err
	}
	r.caller, err = s.Players.Change(r.ctx, r.caller, body)
	if err != nil {
		return reply{}, err
	}
	return s.describeCaller(r, today)
}

// today is the player's own date, which only decides where their streak ends.
func (s *server) today(r *request) (calendar.Date, error) {
	var query struct {
		Today string `json:"today"`
	}
	if err := r.decodeQuery(&query); err != nil {
		return 0, err
	}
	if query.Today != "" && query.Today != "today" {
		return calendar.Parse(query.Today)
	}
	return s.Calendar.Today(), nil
}

func (s *server) describeCaller(r *request, today calendar.Date) (reply, error) {
	hasSecondWayIn, err := s.Players.HasSecondWayIn(r.ctx, r.caller)
	if err != nil {
		return reply{}, err
	}
	days, err := s.History.Days(r.ctx, r.caller.ID)
	streak, best := history.Streaks(days, today)
	return ok(struct {
		player.Public
		Streak         int    `json:"streak"`
		BestStreak     int    `json:"bestStreak"`
		SignedIn       bool   `json:"signedIn"`
		HasRecoveryKey bool   `json:"hasRecoveryKey"`
		HasSecondWayIn bool   `json:"hasSecondWayIn"`
		Anonymous      bool   `json:"anonymous"`
		HostID         string `json:"host,omitempty"`
	}{r.caller.Public(), streak, best, r.caller.SignedIn, r.caller.HasRecoveryKey, hasSecondWayIn, r.caller.Anonymous, r.caller.Host.HostID}), err
}

func (s *server) reportName(r *request) (reply, error) {
	if err := s.admit(r, Optional); err != nil {
		return reply{}, err
	}
	return noContent, s.Moderation.Report(r.ctx, r.caller, s.client(r), r.PathValue("id"))
}

func (s *server) deleteMe(r *request) (reply, error) {
	if err := s.Accounts.Delete(r.ctx, r.caller); err != nil {
		return reply{}, err
	}
	s.dropToken(r)
	return noContent, nil
}

func (s *server) export(r *request) (reply, error) {
	const listName = "export"
	var query struct {
		Cursor string `json:"cursor"`
	}
	if err := r.decodeQuery(&query); err != nil {
		return reply{}, err
	}
	after, err := decodeCursor(listName, query.Cursor)
	if err != nil {
		return reply{}, err
	}
	page, err := s.Accounts.Export(r.ctx, r.caller, after)
	page.Next = encodeCursor(listName, page.Next)
	return ok(page), err
}

func (s *server) merge(r *request) (reply, error) {
	var body struct {
		Token string `json:"token"`
	}
	if err := r.decode(&body); err != nil {
		return reply{}, err
	}
	report, err := s.Accounts.Merge(r.ctx, r.caller, body.Token)
	return ok(report), err
}
