package api

import "github.com/pyramid-daily/pyramid/internal/problem"

func (s *server) listLeagues(r *request) (reply, error) {
	leagues, err := s.Leagues.List(r.ctx, r.caller.ID)
	return ok(list(leagues)), err
}

func (s *server) createLeague(r *request) (reply, error) {
	var body struct {
		Name string `json:"name"`
	}
	if err := r.decode(&body); err != nil {
		return reply{}, err
	}
	league, err := s.Leagues.Create(r.ctx, r.caller.ID, body.Name)
	return created(league), err
}

func (s *server) renameLeague(r *request) (reply, error) {
	var body struct {
		Name string `json:"name"`
	}
	if err := r.decode(&body); err != nil {
		return reply{}, err
	}
	league, err := s.Leagues.Rename(r.ctx, r.caller.ID, r.PathValue("id"), body.Name)
	return ok(league), err
}

var errNoInviteCode = problem.New(problem.BadRequest, `"inviteCode" is missing`)

func (s *server) previewLeague(r *request) (reply, error) {
	var body struct {
		InviteCode *string `json:"inviteCode"`
	}
	if err := r.decode(&body); err != nil {
		return reply{}, err
	}
	if body.InviteCode == nil {
		return reply{}, errNoInviteCode
	}
	// With no token, or a dead one, the caller is a stranger and has no id.
	if err := s.admit(r, Optional); err != nil {
		return reply{}, err
	}
	invitation, err := s.Leagues.Preview(r.ctx, r.caller.ID, *body.InviteCode)
	return ok(invitation), err
}

func (s *server) joinLeague(r *request) (reply, error) {
	var body struct {
		Name       *string `json:"name"`
		InviteCode *string `json:"inviteCode"`
	}
	if err := r.decode(&body); err != nil {
		return reply{}, err
	}
	if body.InviteCode == nil {
		return reply{}, errNoInviteCode
	}
	league, err := s.Leagues.Join(r.ctx, r.caller.ID, *body.InviteCode, body.Name)
	return ok(league), err
}

func (s *server) league(r *request) (reply, error) {
	league, err := s.Leagues.Get(r.ctx, r.caller.ID, r.PathValue("id"))
	return ok(league), err
}

func (s *server) closeLeague(r *request) (reply, error) {
	return noContent, s.Leagues.Close(r.ctx, r.caller.ID, r.PathValue("id"))
}

func (s *server) renewInvite(r *request) (reply, error) {
	league, err := s.Leagues.RenewInvite(r.ctx, r.caller.ID, r.PathValue("id"))
	return created(league), err
}

func (s *server) renewReadKey(r *request) (reply, error) {
	key, err := s.Leagues.RenewReadKey(r.ctx, r.caller.ID, r.PathValue("id"))
	return created(map[string]string{"readKey": key}), err
}

func (s *server) endReadKey(r *request) (reply, error) {
	return noContent, s.Leagues.EndReadKey(r.ctx, r.caller.ID, r.PathValue("id"))
}

func (s *server) removeMember(r *request) (reply, error) {
	return noContent, s.Leagues.Remove(r.ctx, r.caller.ID, r.PathValue("id"), r.PathValue("playerId"))
}

func (s *server) leagueTable(r *request) (reply, error) {
	date, err := s.date(r)
	if err != nil {
		return reply{}, err
	}
	table, err := s.Leagues.DayTable(r.ctx, r.reader(), r.PathValue("id"), date)
	return ok(table), err
}

func (s *server) leagueStandings(r *request) (reply, error) {
	date, err := s.date(r)
	if err != nil {
		return reply{}, err
	}
	week, month, err := s.Leagues.Standings(r.ctx, r.reader(), r.PathValue("id"), date)
	return ok(map[string]any{"week": week, "month": month}), err
}

func (s *server) ownPlaces(r *request) (reply, error) {
	date, err := s.date(r)
	if err != nil {
		return reply{}, err
	}
	places, err := s.Leagues.Places(r.ctx, r.caller.ID, date)
	return ok(map[string]any{"date": date, "entries": places}), err
}
