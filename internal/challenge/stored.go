package challenge

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"regexp"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	datedPrefix, datedSort = "DEAL#", "DEAL"
	madePrefix, madeSort   = "CUSTOM#", "CUSTOM"
	eventsPrefix           = "EVENTS#"
	listingPrefix          = "LISTED#"
)

type record = store.Record[Challenge]

func (id ID) key() store.Key {
	if id.Series == MadeSeries {
		return store.Key{Partition: madePrefix + id.Name, Sort: madeSort}
	}
	return store.Key{Partition: datedPrefix + id.String(), Sort: datedSort}
}

// idAt returns the id of the challenge that is stored under a key, if that is a challenge's.
func idAt(key store.Key) (id ID, ok bool) {
	id, ok = ParseID(strings.Replace(strings.TrimPrefix(key.Partition, datedPrefix), madePrefix, MadeSeries+"-", 1))
	return id, ok && id.key() == key
}

// FromItem reads the challenge in an item. It is not [Challenge.Dealt] if the item is something else.
func FromItem(item store.Item) (Challenge, error) {
	id, ok := idAt(item.Key)
	if !ok {
		return Challenge{}, nil
	}
	stored, err := store.Decode[Challenge](item)
	return stored.Value.completed(id), err
}

// storing gives a new challenge its salt, and returns the change that stores it.
func storing(c *Challenge) store.Change {
	c.Salt = rand.Text()
	return store.NewRecord(c.ID.key(), *c).Save()
}

// isPosition matches a listing's sort key without its prefix.
var isPosition = regexp.MustCompile(`^\d{16}#[0-9a-f]{20}$`)

// listing is the sort key of an empty item that lists a private challenge, in order of making.
func (c Challenge) listing() string {
	return fmt.Sprintf("%s%016d#%s", listingPrefix, c.CreatedAt.UnixMicro(), c.ID.Name)
}

// ListingKey names the item that lists a private challenge for a player who made it or played it.
func (c Challenge) ListingKey(playerID string) store.Key { return player.Key(playerID, c.listing()) }

// eventKey names the item that lists an event for its league.
func (c Challenge) eventKey() store.Key {
	return store.Key{Partition: eventsPrefix + c.LeagueID, Sort: c.listing()}
}

func addListing(key store.Key) store.Change { return store.NewRecord(key, struct{}{}).Overwrite() }

// Kinds lists the items that this package keeps.
func Kinds() store.Kinds {
	checkChallenge := func(stored record) error {
		id, ok := idAt(stored.Key)
		c := stored.Value
		return cmp.Or(
			store.Require(ok && (id.Series != MadeSeries || id == madeID(c.PublicID)), "its key is not its own"),
			store.Require(c.Dealt(), "it has no deck"),
			c.Check(),
		)
	}
	checkListing := func(listing store.Record[struct{}]) error {
		return store.Require(isPosition.MatchString(listing.Key.Sort[len(listingPrefix):]), "its key names no challenge")
	}
	return store.Kinds{
		store.Documents(datedPrefix, datedSort, checkChallenge),
		store.Documents(madePrefix, madeSort, checkChallenge),
		store.Documents(player.AnyPartition, listingPrefix, checkListing),
		store.Documents(eventsPrefix, listingPrefix, checkListing),
		store.Documents[window](inPlayPrefix, ""),
	}
}
