package leaderboard

import (
	"cmp"
	"context"
	"errors"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// MaxMerges bounds how many merges in a row a link, or an operator's mark, follows.
const MaxMerges = 32

// readID reads a result's id, and returns the challenge that it is for.
func (s *Service) readID(ctx context.Context, text string) (c challenge.Challenge, id resultID, err error) {
	start, ending := splitID(text)
	c, err = s.Challenges.Named(ctx, start)
	id, wellFormed := parseEnding(c, ending)
	// A challenge has other names, such as "today", which are in no result's id.
	if _, refused := errors.AsType[*problem.Problem](err); refused || err == nil && (c.ID.String() != start || !wellFormed) {
		err = noSuchResult(text)
	}
	return c, id, err
}

// follow returns the result that stands for a player, or for whoever they have merged into.
func (s *Service) follow(ctx context.Context, id challenge.ID, playerID string) (record store.Record[storedResult], err error) {
	for range MaxMerges + 1 {
		record, err = store.Load[storedResult](ctx, s.Table, resultKey(id, playerID))
		if err != nil || record.Value.MovedTo == "" {
			return record, err
		}
		playerID = record.Value.MovedTo
	}
	return store.Record[storedResult]{Key: record.Key}, nil
}

// sentBy returns the game that a player uploaded, whether it stands or has been set aside.
func (s *Service) sentBy(ctx context.Context, id challenge.ID, sender string) (store.Record[storedResult], error) {
	stands, err := s.follow(ctx, id, sender)
	owner := player.Owner(stands.Key)
	if err != nil || cmp.Or(stands.Value.Sender, owner) == sender {
		return stands, err
	}
	aside, err := store.Load[storedResult](ctx, s.Table, asideKey(id, owner, sender))
	// A result that has moved need not say who sent it. But without a pointer, this player sent nothing.
	if !aside.Exists() && owner != sender {
		return stands, err
	}
	aside.Value.Struck = stands.Value.Struck
	return aside, err
}

// Result returns a result as a reader with its id may see it, and its challenge.
// The log is shown only after the close. A private challenge's id lets anyone play
// it, so the result names it only to those who made it or played it.
func (s *Service) Result(ctx context.Context, reader challenge.Reader, idText string) (Result, challenge.Challenge, error) {
	c, id, err := s.readID(ctx, idText)
	if err == nil {
		err = s.Challenges.Admit(ctx, c, reader)
	}
	if problem.Is(err, problem.NotFound) {
		err = noSuchResult(idText)
	}
	if err != nil {
		return Result{}, c, err
	}
	record, err := s.sentBy(ctx, c.ID, id.sender)
	if err == nil && (!record.Exists() || !id.opens(record.Value)) {
		err = noSuchResult(idText)
	}
	if err != nil {
		return Result{}, c, err
	}
	result, err := s.rankWithName(ctx, c, record)
	if err != nil {
		return Result{}, c, err
	}
	if c.ClosedAt(s.Calendar.Now()) {
		result.Log = &record.Value.Log
	}
	joined, err := s.hasJoinedIn(ctx, c, reader.Player.ID)
	if !joined && c.Private {
		result.Challenge = ""
	}
	if !joined && c.Kind != challenge.Event {
		result.Player = toStrangers(c, result.Player, result.Unnamed)
	}
	return result, c, err
}

func (s *Service) rankWithName(ctx context.Context, c challenge.Challenge, record store.Record[storedResult]) (Result, error) {
	who, err := s.Players.Lookup(ctx, player.Owner(record.Key))
	if err != nil {
		return Result{}, err
	}
	return s.rank(ctx, c, who[0], record.Value)
}

// PlayerOf tells an operator whose a result is, or who is behind a nameless row's player id.
func (s *Service) PlayerOf(ctx context.Context, idText string) (playerID string, err error) {
	c, id, err := s.readID(ctx, idText)
	if err != nil {
		return "", err
	}
	stands, err := s.follow(ctx, c.ID, id.sender)
	return player.Owner(stands.Key), err
}
