package account

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/checkpoint"
	"github.com/pyramid-daily/pyramid/internal/history"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/moderation"
	"github.com/pyramid-daily/pyramid/internal/player"
)

const (
	exportFormat = 1
	gamesPerPage = 50
)

// Export is a page of everything stored about a player.
type Export struct {
	Format   int              `json:"format"`
	Player   player.Profile   `json:"player"`
	Devices  []player.Device  `json:"devices"`
	Passkeys []player.Passkey `json:"passkeys"`
	Leagues  []league.League  `json:"leagues"`
	// Days and Reports can be long, so only the first page has them.
	Days    []history.Day         `json:"days,omitzero"`
	Reports moderation.OwnReports `json:"reports,omitzero"`
	// The lists of games follow each other through the pages.
	Results      []leaderboard.Result    `json:"results"`
	BonusResults []leaderboard.Result    `json:"bonusResults"`
	Challenges   []leaderboard.Overview  `json:"challenges"`
	SetAside     []leaderboard.Result    `json:"setAside"`
	Checkpoints  []checkpoint.Checkpoint `json:"checkpoints"`
	Next         string                  `json:"next,omitempty"`
}

// Export returns the page that follows a position, or the first for "".
func (s *Service) Export(ctx context.Context, caller player.Session, after string) (page Export, err error) {
	page = Export{Format: exportFormat, Player: caller.Profile()}
	if page.Next, err = fill(s.sections(ctx, caller.Public(), &page), after); err != nil {
		return page, err
	}
	if page.Devices, err = s.Players.Devices(ctx, caller); err != nil {
		return page, err
	}
	if page.Passkeys, err = s.Players.Passkeys(ctx, caller); err != nil {
		return page, err
	}
	if page.Leagues, err = s.Leagues.List(ctx, caller.ID); err != nil || after != "" {
		return page, err
	}
	if page.Days, err = s.History.Days(ctx, caller.ID); err != nil {
		return page, err
	}
	page.Reports, err = s.Moderation.OwnReports(ctx, caller.ID)
	return page, err
}

// WholeExport is all the pages as one.
func (s *Service) WholeExport(ctx context.Context, caller player.Session) (Export, error) {
	whole, err := s.Export(ctx, caller, "")
	for err == nil && whole.Next != "" {
		var page Export
		page, err = s.Export(ctx, caller, whole.Next)
		whole.Results, whole.BonusResults = append(whole.Results, page.Results...), append(whole.BonusResults, page.BonusResults...)
		whole.Challenges, whole.SetAside = append(whole.Challenges, page.Challenges...), append(whole.SetAside, page.SetAside...)
		whole.Checkpoints, whole.Next = append(whole.Checkpoints, page.Checkpoints...), page.Next
	}
	return whole, err
}

// section is one of the lists of games.
type section struct {
	// mark starts a position in this list. The first list has none.
	mark string
	// read adds a part of the list to the export. It returns the part's games and bytes, and where the rest starts.
	read func(leaderboard.Page) (games, size int, next string, err error)
}

func newSection[T any](mark string, list *[]T, read func(leaderboard.Page) ([]T, string, error)) section {
	*list = []T{}
	return section{mark, func(page leaderboard.Page) (int, int, string, error) {
		part, next, err := read(page)
		if err != nil {
			return 0, 0, "", err
		}
		*list = append(*list, part...)
		text, err := json.Marshal(part)
		return len(part), len(text), next, err
	}}
}

func (s *Service) sections(ctx context.Context, who player.Public, export *Export) []section {
	return []section{
		newSection("", &export.Results, func(page leaderboard.Page) ([]leaderboard.Result, string, error) {
			return s.Boards.OwnResults(ctx, challenge.DailySeries, who, page)
		}),
		newSection("bonus/", &export.BonusResults, func(page leaderboard.Page) ([]leaderboard.Result, string, error) {
			return s.Boards.OwnResults(ctx, challenge.BonusSeries, who, page)
		}),
		newSection("challenges/", &export.Challenges, func(page leaderboard.Page) ([]leaderboard.Overview, string, error) {
			return s.ownChallenges(ctx, who, page)
		}),
		newSection("set-aside/", &export.SetAside, func(page leaderboard.Page) ([]leaderboard.Result, string, error) {
			return s.Boards.SetAside(ctx, who, page)
		}),
		newSection("checkpoints/", &export.Checkpoints, func(page leaderboard.Page) ([]checkpoint.Checkpoint, string, error) {
			return s.Checkpoints.Page(ctx, who.ID, page.After, page.Limit, true)
		}),
	}
}

// ownChallenges gives, of an event that the player can no longer open, their own game and nothing about the others.
func (s *Service) ownChallenges(ctx context.Context, who player.Public, page leaderboard.Page) ([]leaderboard.Overview, string, error) {
	list, isGone, err := s.Challenges.OfPlayer(ctx, who.ID, page.After, page.Limit)
	if err != nil {
		return nil, "", err
	}
	overviews, err := s.Boards.Overviews(ctx, list.Challenges, who)
	for i, overview := range overviews {
		if isGone(list.Challenges[i]) {
			overviews[i].AnsweredBy = []player.Public{}
			if overview.Result == nil {
				overviews[i].Deal, overviews[i].Deck = 0, nil
			}
		}
	}
	return overviews, list.Next, err
}

// fill reads one page's games from a position on, a few at a time since their logs
// can be long. It returns the position of the next page.
func fill(sections []section, position string) (next string, err error) {
	at := max(0, slices.IndexFunc(sections, func(s section) bool { return s.mark != "" && strings.HasPrefix(position, s.mark) }))
	after, games, size := strings.TrimPrefix(position, sections[at].mark), 0, 0
	for games < gamesPerPage && size < leaderboard.PageLogBytes {
		moreGames, moreSize, next, err := sections[at].read(leaderboard.Page{After: after, Limit: min(gamesPerPage-games, leaderboard.LogsAtOnce)})
		if next == "" {
			at++
		}
		if err != nil || at == len(sections) {
			return "", err
		}
		after, games, size = next, games+moreGames, size+moreSize
	}
	return sections[at].mark + after, nil
}
