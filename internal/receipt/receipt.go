// Package receipt signs results, so that a host can check one without asking the server.
package receipt

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// Service signs receipts, and keeps their keys.
type Service struct {
	Table store.Table
	Now   func() time.Time
	// Secret is in no export. With what the table holds of a key, it gives the private half.
	Secret string

	current atomic.Pointer[signingKey]
}

// Sign returns a receipt of the caller's own result as it now stands, from the site at publicURL.
func (s *Service) Sign(ctx context.Context, publicURL string, caller player.Session, result leaderboard.Result) (string, error) {
	key, err := s.signingKey(ctx)
	if err != nil {
		return "", err
	}
	claims := jwt.MapClaims{
		"iss": publicURL, "jti": result.ID, "iat": s.Now().Unix(), "sub": cmp.Or(caller.Host.Subject, caller.ID),
		"challenge": result.Challenge, "outcome": result.Outcome, "moves": result.Moves, "cardsLeft": result.CardsLeft, "par": result.Par,
		"ranked": result.Ranked, "assisted": result.Assisted, "struck": result.Struck, "receivedAt": result.ReceivedAt,
	}
	if result.Medal != "" {
		claims["medal"] = result.Medal
	}
	if caller.IsHosted() {
		claims["aud"] = caller.Host.HostID
	}
	token := jwt.NewWithClaims(jwt.SigningMethodES256, claims)
	token.Header["kid"] = key.id
	return token.SignedString(key.private)
}
