package league

import (
	"context"
	"crypto/rand"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// readKeyPrefix starts a read key. The league's id, a dash and a secret follow.
const readKeyPrefix = "read-"

var (
	errNoSuchLeague = problem.New(problem.NotFound, "you are in no such league")
	errDeadReadKey  = problem.New(problem.Unauthorized, "the read key is wrong, or has been replaced")
)

// IsReadKey tells a league's read key from a player's token.
func IsReadKey(bearer string) bool { return strings.HasPrefix(bearer, readKeyPrefix) }

// Reader is somebody who asks for a league's tables: a player, the holder of a
// read key, or with neither a stranger.
type Reader struct {
	Player  player.Public
	ReadKey string
}

// RenewReadKey replaces the league's read key, on the owner's word. Only its hash is kept.
func (s *Service) RenewReadKey(ctx context.Context, ownerID, id string) (key string, err error) {
	key = readKeyPrefix + id + "-" + rand.Text()
	return key, s.asOwner(ctx, ownerID, id, func(league record) error {
		league.Value.ReadKeyHash = randomcode.Hash(key)
		return s.Table.Write(ctx, league.Save())
	})
}

// Admit refuses a reader who may not see a league's tables.
func (s *Service) Admit(ctx context.Context, reader Reader, id string) error {
	_, err := s.loadFor(ctx, reader, id)
	return err
}

func (s *Service) loadFor(ctx context.Context, reader Reader, id string) (record, error) {
	if reader.ReadKey == "" {
		return s.load(ctx, reader.Player.ID, id)
	}
	keyFor, _, _ := strings.Cut(strings.TrimPrefix(reader.ReadKey, readKeyPrefix), "-")
	if !randomcode.IsID(keyFor) {
		return record{}, errDeadReadKey
	}
	league, err := store.Load[storedLeague](ctx, s.Table, leagueKey(keyFor))
	switch {
	case err != nil:
		return record{}, err
	case league.Value.ReadKeyHash != randomcode.Hash(reader.ReadKey):
		return record{}, errDeadReadKey
	case keyFor != id:
		return record{}, errNoSuchLeague
	}
	return league, nil
}
