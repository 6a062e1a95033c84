package custom

import (
	"context"
	"slices"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// List is a page of challenges, newest first, as the API gives it.
type List struct {
	Entries []leaderboard.Overview `json:"entries"`
	// Next is the position of the next page, or "" on the last.
	Next string `json:"next,omitempty"`
}

// OfPlayer lists the challenges that a player has made or played, but for the
// events of leagues that they have left.
func (s *Service) OfPlayer(ctx context.Context, who player.Public, page leaderboard.Page) (List, error) {
	list, err := s.list(ctx, listingsOf(who.ID), who, page)
	if err != nil {
		return List{}, err
	}
	hasLeft, err := s.leaguesLeft(ctx, who.ID, list.Entries)
	list.Entries = slices.DeleteFunc(list.Entries, hasLeft)
	return list.withoutLogs(), err
}

// OfLeague lists a league's events, those still to open too.
func (s *Service) OfLeague(ctx context.Context, reader league.Reader, leagueID string, page leaderboard.Page) (List, error) {
	if _, err := s.Leagues.Admit(ctx, reader, leagueID); err != nil {
		return List{}, err
	}
	list, err := s.list(ctx, store.Range{Partition: eventsPrefix + leagueID, Prefix: listingPrefix}, reader.Player, page)
	return list.withoutLogs(), err
}

// Export is [Service.OfPlayer] with the player's logs. Of a league that they have
// left, it gives their own games and nothing about the others.
func (s *Service) Export(ctx context.Context, who player.Public, page leaderboard.Page) (List, error) {
	list, err := s.list(ctx, listingsOf(who.ID), who, page)
	if err != nil {
		return List{}, err
	}
	hasLeft, err := s.leaguesLeft(ctx, who.ID, list.Entries)
	for i, entry := range list.Entries {
		if hasLeft(entry) {
			list.Entries[i].AnsweredBy = []player.Public{}
		}
		if hasLeft(entry) && entry.Result == nil {
			list.Entries[i].Deal, list.Entries[i].Deck = 0, nil
		}
	}
	return list, err
}

// leaguesLeft returns a test for the events of leagues that a player is no longer in.
func (s *Service) leaguesLeft(ctx context.Context, playerID string, entries []leaderboard.Overview) (hasLeft func(leaderboard.Overview) bool, err error) {
	var leagues []league.League
	if slices.ContainsFunc(entries, func(entry leaderboard.Overview) bool { return entry.Kind == leaderboard.Event }) {
		leagues, err = s.Leagues.List(ctx, playerID)
	}
	return func(entry leaderboard.Overview) bool {
		return entry.Kind == leaderboard.Event && !slices.ContainsFunc(leagues, func(l league.League) bool { return l.ID == entry.League })
	}, err
}

func (l List) withoutLogs() List {
	for _, entry := range l.Entries {
		if entry.Result != nil {
			entry.Result.Log = nil
		}
	}
	return l
}

func (s *Service) list(ctx context.Context, listings store.Range, viewer player.Public, page leaderboard.Page) (list List, err error) {
	listings.Backward, listings.Limit = true, page.Limit+1
	if page.After != "" {
		if !isPosition.MatchString(page.After) {
			return list, leaderboard.ErrBadCursor
		}
		listings.After = listingPrefix + page.After
	}
	found, err := store.List[struct{}](ctx, s.Table, listings)
	if err != nil {
		return list, err
	}
	if len(found) > page.Limit {
		found = found[:page.Limit]
		list.Next = strings.TrimPrefix(found[page.Limit-1].Key.Sort, listingPrefix)
	}
	records, err := s.follow(ctx, found)
	if err != nil {
		return list, err
	}
	var challenges []leaderboard.Challenge
	for _, stored := range records {
		if stored.Exists() {
			challenges = append(challenges, stored.Value.challenge())
		}
	}
	list.Entries, err = s.Challenges.Overviews(ctx, challenges, viewer)
	return list, err
}

// follow reads the challenge of each listing.
func (s *Service) follow(ctx context.Context, listings []store.Record[struct{}]) ([]record, error) {
	keys := make([]store.Key, len(listings))
	for i, listing := range listings {
		keys[i] = challengeKey(listing.Key.Sort[strings.LastIndexByte(listing.Key.Sort, '#')+1:])
	}
	return store.LoadAll[storedChallenge](ctx, s.Table, keys)
}
