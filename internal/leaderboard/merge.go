package leaderboard

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// movesPerCall keeps one call of [Service.TakeOver] well inside a function's deadline.
const movesPerCall = 25

// givesWay is the rule of a merge: the result that arrived first stands.
func givesWay(guests, own storedResult) bool {
	return !own.SetAside && !guests.ReceivedAt.Before(own.ReceivedAt)
}

// Takeover is what one call of [Service.TakeOver] did.
type Takeover struct {
	// Moved holds the challenges for which this call made the guest's result the player's.
	Moved []challenge.ID
	// Kept holds those for which the player's own result stands, from earlier calls too.
	Kept []challenge.ID
	// Done is false if there is more for another call to do.
	Done bool
}

// TakeOver gives a player a guest's results of every kind, as if one person had sent
// them all. Each leaves a pointer, so the next call goes on from there.
func (s *Service) TakeOver(ctx context.Context, playerID, guestID string) (report Takeover, err error) {
	due, err := s.holdings(ctx, guestID)
	if err != nil {
		return report, err
	}
	for _, held := range due {
		if held.SetAside {
			report.Kept = append(report.Kept, held.id)
		}
	}
	due = slices.DeleteFunc(due, func(held holding) bool { return held.mergedAway() })
	challenges, err := s.challengesOf(ctx, due[:min(len(due), movesPerCall)])
	if err != nil {
		return report, err
	}
	for _, c := range challenges {
		var gaveWay bool
		err := store.Retry(ctx, func() (err error) {
			gaveWay, err = s.takeOver(ctx, c, playerID, guestID)
			return err
		})
		switch {
		case err != nil:
			return report, err
		case gaveWay:
			report.Kept = append(report.Kept, c.ID)
		default:
			report.Moved = append(report.Moved, c.ID)
		}
	}
	if len(due) <= movesPerCall {
		report.Done, err = s.moveSetAside(ctx, playerID, guestID)
	}
	return report, err
}

// takeOver moves one result. Where both have one, the first stands, with the other's
// win and its strike, and the other is kept with the player, set aside.
func (s *Service) takeOver(ctx context.Context, c challenge.Challenge, playerID, guestID string) (gaveWay bool, err error) {
	from, err := s.loadOwnItems(ctx, c, guestID)
	if err != nil || !from.result.Exists() || from.result.Value.mergedAway() {
		return from.result.Value.SetAside, err
	}
	to, err := s.loadOwnItems(ctx, c, playerID)
	if err != nil {
		return false, err
	}
	taker, pin, err := s.Players.Pin(ctx, playerID, false)
	if err != nil {
		return false, err
	}
	stands, other, changes := from.result.Value, to.result.Value, []store.Change{pin}
	stands.Sender, other.Sender = cmp.Or(stands.Sender, guestID), cmp.Or(other.Sender, playerID)
	if to.result.Exists() && other.MovedTo == "" {
		if gaveWay = givesWay(stands, other); gaveWay {
			stands, other = other, stands
		}
		stands.credit(other)
		stands.Struck, other.marks = stands.Struck || other.Struck, marks{SetAside: true}
		changes = append(changes, store.NewRecord(asideKey(c.ID, playerID, other.Sender), other).Overwrite())
	}
	stands.Unlisted, stands.CameUnnamed = taker.Unlisted && !c.Private, taker.Anonymous
	pointer := storedResult{MovedTo: playerID, marks: marks{SetAside: gaveWay}}
	return gaveWay, s.apply(ctx, c, []edit{{was: from, next: pointer}, {was: to, next: stands}}, changes...)
}

// moveSetAside moves some of the games that earlier merges left with the guest.
func (s *Service) moveSetAside(ctx context.Context, playerID, guestID string) (done bool, err error) {
	selected := player.Range(guestID, asidePrefix)
	selected.Limit = LogsAtOnce
	games, err := store.List[storedResult](ctx, s.Table, selected)
	if err != nil {
		return false, err
	}
	var changes []store.Change
	for _, game := range games {
		changes = append(changes, store.Erasing(game.Key), store.NewRecord(player.Key(playerID, game.Key.Sort), game.Value).Overwrite())
	}
	return len(games) < LogsAtOnce, s.Table.Write(ctx, changes...)
}

// Clash is a challenge for which both players of a merge have a result, as the API gives it.
type Clash struct {
	Challenge string         `json:"challenge"`
	Kind      challenge.Kind `json:"kind"`
	Name      string         `json:"name"`
	Date      calendar.Date  `json:"date"`
	// Stands is "device" if the guest's arrived first, and otherwise "account".
	Stands  string    `json:"stands"`
	Device  ClashSide `json:"device"`
	Account ClashSide `json:"account"`
}

// ClashSide is one of a [Clash]'s two results.
type ClashSide struct {
	Outcome Outcome `json:"outcome"`
	Score
	ReceivedAt time.Time `json:"receivedAt"`
}

func (r storedResult) side() ClashSide { return ClashSide{r.Outcome(), r.Score, r.ReceivedAt} }

// Clashes says, newest first, which results would give way if a player took a guest over.
func (s *Service) Clashes(ctx context.Context, playerID, guestID string) ([]Clash, error) {
	guests, err := s.holdings(ctx, guestID)
	if err != nil {
		return nil, err
	}
	all, err := s.holdings(ctx, playerID)
	if err != nil {
		return nil, err
	}
	own := map[challenge.ID]storedResult{}
	for _, held := range all {
		own[held.id] = held.storedResult
	}
	guests = slices.DeleteFunc(guests, func(held holding) bool {
		other, found := own[held.id]
		return !found || other.mergedAway() || held.mergedAway()
	})
	challenges, err := s.challengesOf(ctx, guests)
	clashes := make([]Clash, len(challenges))
	for i, c := range challenges {
		clashes[i] = Clash{c.PublicID, c.Kind, c.Name, c.Date, "device", guests[i].side(), own[c.ID].side()}
		if givesWay(guests[i].storedResult, own[c.ID]) {
			clashes[i].Stands = "account"
		}
	}
	slices.SortStableFunc(clashes, func(a, b Clash) int { return cmp.Compare(b.Date, a.Date) })
	return clashes, err
}
