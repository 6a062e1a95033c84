package account

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/checkpoint"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/player"
)

const (
	exportFormat = 1
	// gamesPerPage keeps a page of the longest logs within a Lambda reply's 6 MB.
	gamesPerPage = 50
	// A move takes at most six bytes, and the rest of a page under 256 KiB.
	_ = uint(6<<20 - 256<<10 - gamesPerPage*6*engine.MaxLogMoves)
)

// Export is a page of everything stored about a player.
type Export struct {
	Format int `json:"format"`
	Player struct {
		player.Public
		CreatedAt time.Time `json:"createdAt"`
		Anonymous bool      `json:"anonymous,omitempty"`
	} `json:"player"`
	Devices      []player.Device         `json:"devices"`
	Passkeys     []player.Passkey        `json:"passkeys"`
	Leagues      []league.League         `json:"leagues"`
	Results      []leaderboard.Result    `json:"results"`
	BonusResults []leaderboard.Result    `json:"bonusResults"`
	Challenges   []leaderboard.Overview  `json:"challenges"`
	Checkpoints  []checkpoint.Checkpoint `json:"checkpoints"`
	Next         string                  `json:"next,omitempty"`
}

// Export returns the page that follows a position, or the first for "".
func (s *Service) Export(ctx context.Context, caller player.Session, after string) (page Export, err error) {
	page = Export{
		Format: exportFormat, Results: []leaderboard.Result{}, BonusResults: []leaderboard.Result{},
		Challenges: []leaderboard.Overview{}, Checkpoints: []checkpoint.Checkpoint{},
	}
	page.Player.Public, page.Player.CreatedAt, page.Player.Anonymous = caller.Public(), caller.CreatedAt, caller.Anonymous
	page.Next, err = fill(s.sections(ctx, caller.Public(), &page), after)
	if err != nil {
		return page, err
	}
	page.Devices, err = s.Players.Devices(ctx, caller)
	if err != nil {
		return page, err
	}
	page.Passkeys, err = s.Players.Passkeys(ctx, caller)
	if err != nil {
		return page, err
	}
	page.Leagues, err = s.Leagues.List(ctx, caller.ID)
	return page, err
}

// section is one of the lists of games, which follow each other through the pages.
type section struct {
	// mark starts a position in this list. The first list has none.
	mark string
	// read puts a part of the list in the export, and returns its length and where the rest starts.
	read func(leaderboard.Page) (games int, next string, err error)
}

var isSlot = regexp.MustCompile(`^[0-9a-z-]{0,32}$`)

func (s *Service) sections(ctx context.Context, who player.Public, export *Export) []section {
	return []section{
		{"", func(page leaderboard.Page) (_ int, next string, err error) {
			export.Results, next, err = s.Daily.OwnResults(ctx, who, page)
			return len(export.Results), next, err
		}},
		{"bonus/", func(page leaderboard.Page) (_ int, next string, err error) {
			export.BonusResults, next, err = s.Bonus.OwnResults(ctx, who, page)
			return len(export.BonusResults), next, err
		}},
		{"challenges/", func(page leaderboard.Page) (int, string, error) {
			list, err := s.Custom.Export(ctx, who, page)
			export.Challenges = list.Entries
			return len(list.Entries), list.Next, err
		}},
		{"checkpoints/", func(page leaderboard.Page) (_ int, next string, err error) {
			if !isSlot.MatchString(page.After) {
				return 0, "", leaderboard.ErrBadCursor
			}
			export.Checkpoints, err = s.Checkpoints.List(ctx, who.ID, page.After, page.Limit+1)
			if len(export.Checkpoints) > page.Limit {
				export.Checkpoints, next = export.Checkpoints[:page.Limit], export.Checkpoints[page.Limit-1].Slot
			}
			return len(export.Checkpoints), next, err
		}},
	}
}

// fill reads one page's games from a position on, and returns the position of the next page.
func fill(sections []section, position string) (next string, err error) {
	first := max(0, slices.IndexFunc(sections, func(s section) bool { return s.mark != "" && strings.HasPrefix(position, s.mark) }))
	page := leaderboard.Page{After: strings.TrimPrefix(position, sections[first].mark), Limit: gamesPerPage}
	for _, section := range sections[first:] {
		if page.Limit == 0 {
			return section.mark, nil
		}
		games, next, err := section.read(page)
		if err != nil || next != "" {
			return section.mark + next, err
		}
		page = leaderboard.Page{Limit: page.Limit - games}
	}
	return "", nil
}
