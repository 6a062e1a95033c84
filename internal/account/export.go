package account

import (
	"context"
	"strings"
	"time"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/checkpoint"
	"github.com/pyramid-daily/pyramid/internal/league"
	"github.com/pyramid-daily/pyramid/internal/player"
)

const (
	exportFormat = 1
	// gamesPerPage keeps a page of the longest logs within a Lambda reply's 6 MB.
	gamesPerPage = 50
	// A move takes at most six bytes, and the rest of a page under 256 KiB.
	_ = uint(6<<20 - 256<<10 - gamesPerPage*6*engine.MaxLogMoves)
	// checkpointsMark starts a position among the checkpoints, which follow the results.
	checkpointsMark = "checkpoints/"
)

// Export is a page of everything stored about a player.
type Export struct {
	Format int `json:"format"`
	Player struct {
		player.Public
		CreatedAt time.Time `json:"createdAt"`
		Anonymous bool      `json:"anonymous,omitempty"`
	} `json:"player"`
	Devices     []player.Device         `json:"devices"`
	Passkeys    []player.Passkey        `json:"passkeys"`
	Leagues     []league.League         `json:"leagues"`
	Results     []challenge.Result      `json:"results"`
	Checkpoints []checkpoint.Checkpoint `json:"checkpoints"`
	Next        string                  `json:"next,omitempty"`
}

// Export returns the page that follows a position, or the first for "".
func (s *Service) Export(ctx context.Context, caller player.Session, after string) (page Export, err error) {
	page = Export{Format: exportFormat, Results: []challenge.Result{}, Checkpoints: []checkpoint.Checkpoint{}}
	page.Player.Public, page.Player.CreatedAt, page.Player.Anonymous = caller.Public(), caller.CreatedAt, caller.Anonymous
	if err := s.exportGames(ctx, caller, after, &page); err != nil {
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

func (s *Service) exportGames(ctx context.Context, caller player.Session, after string, page *Export) (err error) {
	afterSlot, amongCheckpoints := strings.CutPrefix(after, checkpointsMark)
	if !amongCheckpoints {
		afterSlot = ""
		page.Results, page.Next, err = s.Daily.OwnResults(ctx, caller.Public(), challenge.Page{After: after, Limit: gamesPerPage})
		if err != nil || page.Next != "" {
			return err
		}
	} else if _, err := calendar.Parse(afterSlot); err != nil && afterSlot != "" {
		return challenge.ErrBadCursor
	}
	room := gamesPerPage - len(page.Results)
	page.Checkpoints, err = s.Checkpoints.List(ctx, caller.ID, afterSlot, room+1)
	if len(page.Checkpoints) > room {
		page.Checkpoints, page.Next = page.Checkpoints[:room], checkpointsMark
		if room > 0 {
			page.Next += page.Checkpoints[room-1].Slot
		}
	}
	return err
}
