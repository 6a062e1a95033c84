// Package host keeps the hosts, which are sites that sign their own users in, and
// checks the tokens that they sign. Of a host's key only the public half is stored.
package host

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	// MaxHosts keeps the list of them to one read.
	MaxHosts = 200
	// MaxOrigins is of one host.
	MaxOrigins = 20
	maxName    = 40

	// Partition holds every host.
	Partition  = "HOSTS"
	sortPrefix = "HOST#"
)

// Host is a site that signs its own users in. The zero value stands for one that is not there.
type Host struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Origins are those of the pages that may hand over its tokens and be handed its users' receipts.
	Origins []string `json:"origins"`
	// PublicKey checks its tokens. It is P-256, as PEM.
	PublicKey string    `json:"publicKey"`
	CreatedAt time.Time `json:"createdAt"`
}

// Allows reports whether an origin, as a browser gives it, is one of the host's.
func (h Host) Allows(origin string) bool { return slices.Contains(h.Origins, origin) }

// tidy returns the host as it is stored, or says what is wrong with it.
func (h Host) tidy() (_ Host, err error) {
	h.Name = strings.TrimSpace(h.Name)
	if h.Name == "" || !utf8.ValidString(h.Name) || utf8.RuneCountInString(h.Name) > maxName || strings.ContainsFunc(h.Name, unicode.IsControl) {
		return h, fmt.Errorf("a host's name is one line of 1 to %d characters", maxName)
	}
	if h.Origins, err = tidyOrigins(h.Origins); err != nil {
		return h, err
	}
	h.PublicKey, err = TidyKey(h.PublicKey)
	return h, err
}

func keyOf(id string) store.Key { return store.Key{Partition: Partition, Sort: sortPrefix + id} }

// Kinds lists the items that this package keeps.
func Kinds() store.Kinds {
	return store.Kinds{store.Documents(Partition, sortPrefix, func(record store.Record[Host]) error {
		_, err := record.Value.tidy()
		return errors.Join(err, store.Require(record.Key == keyOf(record.Value.ID), "its id is not its key's"))
	})}
}

// Service keeps the hosts.
type Service struct {
	Table store.Table
	Now   func() time.Time
	// Lag is how long a host that has been read is reused. Every request of every one
	// of its users needs it, which is more than one of DynamoDB's keys can serve.
	Lag time.Duration

	recent sync.Map
}

type reading struct {
	Host
	at time.Time
}

// Find returns the host with an id, as it was at most Lag ago.
func (s *Service) Find(ctx context.Context, id string) (Host, error) {
	if !randomcode.IsID(id) {
		return Host{}, nil
	}
	now := s.Now()
	if last, found := s.recent.Load(id); found && s.Lag > 0 && now.Sub(last.(reading).at) < s.Lag {
		return last.(reading).Host, nil
	}
	record, err := store.Load[Host](ctx, s.Table, keyOf(id))
	if record.Exists() && err == nil {
		s.recent.Store(id, reading{record.Value, now})
	}
	return record.Value, err
}

// List returns the hosts, oldest first.
func (s *Service) List(ctx context.Context) ([]Host, error) {
	records, err := store.List[Host](ctx, s.Table, store.Range{Partition: Partition, Prefix: sortPrefix})
	hosts := make([]Host, len(records))
	for i, record := range records {
		hosts[i] = record.Value
	}
	slices.SortStableFunc(hosts, func(a, b Host) int { return a.CreatedAt.Compare(b.CreatedAt) })
	return hosts, err
}

// Registered reports whether an origin is one of a host's. With no id, any host will do.
func (s *Service) Registered(ctx context.Context, id, origin string) (bool, error) {
	if id != "" {
		found, err := s.Find(ctx, id)
		return found.Allows(origin), err
	}
	hosts, err := s.List(ctx)
	return slices.ContainsFunc(hosts, func(h Host) bool { return h.Allows(origin) }), err
}

// Add registers a host, and gives it an id.
func (s *Service) Add(ctx context.Context, name string, origins []string, publicKey string) (Host, error) {
	added, err := Host{randomcode.NewID(), name, origins, publicKey, s.Now().UTC().Truncate(time.Millisecond)}.tidy()
	if err != nil {
		return Host{}, err
	}
	switch hosts, err := s.List(ctx); {
	case err != nil:
		return Host{}, err
	case len(hosts) >= MaxHosts:
		return Host{}, fmt.Errorf("a site has at most %d hosts: remove one first", MaxHosts)
	case slices.ContainsFunc(hosts, func(h Host) bool { return h.Name == added.Name }):
		// A second host would have none of the first one's users.
		return Host{}, fmt.Errorf("there is already a host %q: for a new key or other origins, use pyramid admin host change, which keeps its users", added.Name)
	}
	return added, s.Table.Write(ctx, store.NewRecord(keyOf(added.ID), added).Save())
}

// Change edits a host, which keeps its id and so its users.
func (s *Service) Change(ctx context.Context, id string, edit func(*Host)) (changed Host, err error) {
	err = store.Retry(ctx, func() error {
		record, err := store.Load[Host](ctx, s.Table, keyOf(id))
		if err != nil {
			return err
		}
		if !record.Exists() {
			return fmt.Errorf("there is no host %.40q", id)
		}
		edit(&record.Value)
		if record.Value, err = record.Value.tidy(); err != nil {
			return err
		}
		changed = record.Value
		return s.Table.Write(ctx, record.Save())
	})
	return changed, err
}

// Remove ends a host's tokens, and those that they were traded for.
func (s *Service) Remove(ctx context.Context, id string) error {
	return s.Table.Write(ctx, store.Erasing(keyOf(id)))
}
