package league

import (
	"context"
	"crypto/rand"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
)

// readKeyPrefix starts a read key. The league's id, a dash and a secret follow.
const readKeyPrefix = "read-"

var errDeadReadKey = problem.New(problem.Unauthorized, "the read key is wrong, or has ended: ask the league's owner for a new one")

// IsReadKey tells a league's read key from a player's token.
func IsReadKey(bearer string) bool { return strings.HasPrefix(bearer, readKeyPrefix) }

// RenewReadKey replaces the league's read key, on the owner's word. Only its hash is kept.
func (s *Service) RenewReadKey(ctx context.Context, ownerID, id string) (key string, err error) {
	key = readKeyPrefix + id + "-" + rand.Text()
	return key, s.setReadKey(ctx, ownerID, id, randomcode.Hash(key))
}

// EndReadKey leaves the league with no read key, on the owner's word.
func (s *Service) EndReadKey(ctx context.Context, ownerID, id string) error {
	return s.setReadKey(ctx, ownerID, id, "")
}

func (s *Service) setReadKey(ctx context.Context, ownerID, id, hash string) error {
	return s.asOwner(ctx, ownerID, id, func(league record) error {
		league.Value.ReadKeyHash = hash
		return s.Table.Write(ctx, league.Save())
	})
}

// leagueOfKey returns the id of the league that a read key claims to be for.
func leagueOfKey(readKey string) string {
	id, _, _ := strings.Cut(strings.TrimPrefix(readKey, readKeyPrefix), "-")
	return id
}
