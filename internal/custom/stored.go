package custom

import (
	"cmp"
	"fmt"
	"regexp"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

const (
	series     = "c"
	nameLength = 20

	challengePrefix, challengeSort = "CUSTOM#", "CUSTOM"
	eventsPrefix                   = "EVENTS#"
	listingPrefix                  = "LISTED#"
)

var (
	isName = regexp.MustCompile(`^[0-9a-f]{20}$`)
	// isPosition matches a listing's sort key without its prefix.
	isPosition = regexp.MustCompile(`^\d{16}#[0-9a-f]{20}$`)
)

// IDOf returns the id under which a challenge is stored. Whoever has the public id
// can play, and results' ids hold this one, so it is a hash that does not lead back.
func IDOf(publicID string) leaderboard.ID {
	return leaderboard.ID{Series: series, Name: randomcode.Hash(publicID)[:nameLength]}
}

// storedChallenge is the one item of a challenge.
type storedChallenge struct {
	PublicID string `json:"id"`
	// Name and MakerID go when the maker is deleted, but for the name of a league's event.
	Name     string `json:"name,omitempty"`
	MakerID  string `json:"makerId,omitempty"`
	LeagueID string `json:"leagueId,omitempty"`

	// Deal is the deck's number, if it was chosen by one.
	Deal  int          `json:"deal,omitempty"`
	Deck  engine.Deck  `json:"deck"`
	Rules engine.Rules `json:"rules"`
	Goal  engine.Goal  `json:"goal"`
	// Solution is a shortest win, so its length is par.
	Solution engine.Log `json:"solution"`

	CreatedAt time.Time `json:"createdAt"`
	OpensAt   time.Time `json:"opensAt"`
	ClosesAt  time.Time `json:"closesAt"`
	leaderboard.Layout
}

type record = store.Record[storedChallenge]

func challengeKey(name string) store.Key {
	return store.Key{Partition: challengePrefix + name, Sort: challengeSort}
}

func (c storedChallenge) challenge() leaderboard.Challenge {
	kind := leaderboard.Friends
	if c.LeagueID != "" {
		kind = leaderboard.Event
	}
	return leaderboard.Challenge{
		ID: IDOf(c.PublicID), PublicID: c.PublicID, Kind: kind, Private: true,
		Name: c.Name, MakerID: c.MakerID, LeagueID: c.LeagueID,
		Deal: c.Deal, Deck: c.Deck, Rules: c.Rules, Goal: c.Goal, Par: len(c.Solution), Solution: c.Solution,
		Date: calendar.Of(c.OpensAt), OpensAt: c.OpensAt, ClosesAt: c.ClosesAt, CreatedAt: c.CreatedAt,
		Layout: c.Layout, Summary: c.listing(),
	}
}

// listing is the sort key of an empty item that lists a challenge, in order of making.
// A league has one for each of its events, and a player for each challenge that they
// made or played. As the challenge's [leaderboard.Summary], it is written with each result.
type listing string

func (c storedChallenge) listing() listing {
	return listing(fmt.Sprintf("%s%016d#%s", listingPrefix, c.CreatedAt.UnixMicro(), IDOf(c.PublicID).Name))
}

func (l listing) Key(playerID string) store.Key { return player.Key(playerID, string(l)) }

func (l listing) Update(stored store.Item, _ leaderboard.Brief) (store.Change, error) {
	return store.Record[struct{}]{Key: stored.Key, Revision: stored.Revision}.Save(), nil
}

func (l listing) ofLeague(leagueID string) store.Key {
	return store.Key{Partition: eventsPrefix + leagueID, Sort: string(l)}
}

func addListing(key store.Key) store.Change { return store.NewRecord(key, struct{}{}).Overwrite() }

func listingsOf(playerID string) store.Range {
	return player.Range(playerID, listingPrefix)
}

// Kinds lists the items that this package keeps.
func Kinds() store.Kinds {
	checkListing := func(listing store.Record[struct{}]) error {
		return store.Require(isPosition.MatchString(listing.Key.Sort[len(listingPrefix):]), "its key names no challenge")
	}
	return store.Kinds{
		store.Documents(challengePrefix, challengeSort, func(stored record) error {
			c := stored.Value
			return cmp.Or(
				store.Require(stored.Key == challengeKey(IDOf(c.PublicID).Name), "its id is not that of its key"),
				store.Require(c.Deck != engine.Deck{}, "it has no deck"),
				c.Check(),
			)
		}),
		store.Documents(player.AnyPartition, listingPrefix, checkListing),
		store.Documents(eventsPrefix, listingPrefix, checkListing),
	}
}
