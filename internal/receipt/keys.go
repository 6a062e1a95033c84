package receipt

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"

	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// The table holds a key's public half and a random seed, and the private half is made
// of the seed and the server's secret. So an export cannot sign, and nor can somebody
// who guesses a weak secret. A backup, which has both, restores the same key. Under
// another secret a new key is made, and the old ones stay listed, since none is ever removed.

const (
	keysPartition = "RECEIPTKEYS"
	keyPrefix     = "KEY#"
)

// turnKey is written with each new key, so that instances which start together make only one.
// It is among the items about the table itself, which no export has.
var turnKey = store.Key{Partition: store.SettingsKey.Partition, Sort: "RECEIPTKEY"}

type storedKey struct {
	X    string `json:"x"`
	Y    string `json:"y"`
	Seed string `json:"seed"`
}

// id is the key's thumbprint, by RFC 7638.
func (k storedKey) id() string {
	sum := sha256.Sum256(fmt.Appendf(nil, `{"crv":"P-256","kty":"EC","x":%q,"y":%q}`, k.X, k.Y))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// Kinds lists the items that this package keeps.
func Kinds() store.Kinds {
	return store.Kinds{store.Documents(keysPartition, keyPrefix, func(record store.Record[storedKey]) error {
		return store.Require(record.Key.Sort == keyPrefix+record.Value.id(), "it holds another key than the one that it is named for")
	})}
}

type signingKey struct {
	id      string
	private *ecdsa.PrivateKey
}

func (s *Service) derive(seed string) (storedKey, *signingKey, error) {
	scalar := randomcode.Keyed(s.Secret, fmt.Sprintln("receipt key", seed))
	// One seed in four billion gives no key. That request fails, and the next draws another.
	private, err := ecdsa.ParseRawPrivateKey(elliptic.P256(), scalar)
	if err != nil {
		return storedKey{}, nil, err
	}
	point, err := private.PublicKey.Bytes()
	if err != nil {
		return storedKey{}, nil, err
	}
	stored := storedKey{base64.RawURLEncoding.EncodeToString(point[1:33]), base64.RawURLEncoding.EncodeToString(point[33:]), seed}
	return stored, &signingKey{stored.id(), private}, nil
}

func (s *Service) storedKeys(ctx context.Context) ([]store.Record[storedKey], error) {
	return store.List[storedKey](ctx, s.Table, store.Range{Partition: keysPartition, Prefix: keyPrefix})
}

// signingKey returns the listed key that the secret fits, and lists a new one if there is none.
func (s *Service) signingKey(ctx context.Context) (key *signingKey, err error) {
	if key = s.current.Load(); key != nil {
		return key, nil
	}
	if s.Secret == "" {
		return nil, errors.New("there is no secret to sign receipts with")
	}
	err = store.Retry(ctx, func() error {
		turn, err := store.Load[struct{}](ctx, s.Table, turnKey)
		if err != nil {
			return err
		}
		listed, err := s.storedKeys(ctx)
		if err != nil {
			return err
		}
		var stored storedKey
		for _, record := range listed {
			if stored, key, _ = s.derive(record.Value.Seed); stored == record.Value {
				return nil
			}
		}
		if stored, key, err = s.derive(rand.Text()); err != nil {
			return err
		}
		return s.Table.Write(ctx, store.NewRecord(store.Key{Partition: keysPartition, Sort: keyPrefix + key.id}, stored).Save(), turn.Save())
	})
	if err == nil {
		s.current.Store(key)
	}
	return key, err
}

// Key is a public key as a JWK.
type Key struct {
	Type      string `json:"kty"`
	Curve     string `json:"crv"`
	Algorithm string `json:"alg"`
	Use       string `json:"use"`
	ID        string `json:"kid"`
	X         string `json:"x"`
	Y         string `json:"y"`
}

// Keys lists every key that has signed, and the one that will sign next.
func (s *Service) Keys(ctx context.Context) ([]Key, error) {
	if _, err := s.signingKey(ctx); err != nil {
		return nil, err
	}
	listed, err := s.storedKeys(ctx)
	keys := make([]Key, len(listed))
	for i, record := range listed {
		keys[i] = Key{"EC", "P-256", "ES256", "sig", record.Value.id(), record.Value.X, record.Value.Y}
	}
	return keys, err
}
