package preview

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/leaderboard"
	"github.com/pyramid-daily/pyramid/internal/picture"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
)

// words are what a link's preview says. They name no move.
type words struct {
	title, description string
	picture            picture.Picture
}

// pictureAt is the picture's address, given the page's. Social sites keep a picture by its address, so another picture gets another.
func (w words) pictureAt(path string) string {
	return path + "/picture.png?v=" + randomcode.Hash(fmt.Sprint(w.picture))[:8]
}

var grades = [...]string{"", "Gentle", "Easy", "Medium", "Hard", "Fiendish"}

// describeChallenge leaves its maker out: whoever posts the link says who they are.
func (s *Service) describeChallenge(ctx context.Context, id string) (words, error) {
	c, err := s.services.Challenges.Find(ctx, challenge.Reader{}, id, challenge.ItsDescription)
	if err != nil {
		return words{}, err
	}
	puzzle, subtitle := s.puzzleOf(c)
	drawn := picture.Picture{
		Site: s.site, Subtitle: subtitle, Headline: fmt.Sprint("Par ", c.Par),
		Detail: "The same cards for everyone", Invitation: "Can you make par?",
	}
	title := "Play " + puzzle
	if c.Private && c.Name != "" {
		title += ": " + c.Name
	}
	description := fmt.Sprintf("It can be won in %s. %s", counted(c.Par, "move"), drawn.Invitation)
	if !c.Private {
		copy(drawn.Cards[:], c.Deck[:])
	}
	if c.Kind == challenge.Daily {
		drawn.Detail = "Difficulty: " + grades[c.Difficulty]
		if c.Rules != engine.Classic {
			drawn.Detail = fmt.Sprintf("%s, with %s rules", grades[c.Difficulty], c.Rules)
		}
		description = drawn.Detail + ". " + description
	}
	return words{title, description, drawn}, nil
}

func (s *Service) describeInvitation(ctx context.Context, code string) (words, error) {
	invitation, err := s.services.Leagues.Preview(ctx, "", code)
	drawn := picture.Picture{
		Site: s.site, Subtitle: "An invitation to a league", Player: invitation.Name, Headline: "Join us",
		Detail: "One deal a day, among friends", Invitation: "Take your place",
	}
	description := fmt.Sprintf("A league of %s, who play the same deal each day.", counted(invitation.MemberCount, "member"))
	if invitation.MemberCount == 1 {
		description = "A new league, whose members play the same deal each day."
	}
	return words{"Join " + invitation.Name + " on " + s.site.Name, description, drawn}, err
}

func (s *Service) describeResult(ctx context.Context, id string) (words, error) {
	result, c, err := s.services.Boards.Result(ctx, challenge.Reader{}, id)
	if err != nil {
		return words{}, err
	}
	return s.wordsFor(result, c), nil
}

func (s *Service) wordsFor(result leaderboard.Result, c challenge.Challenge) words {
	puzzle, subtitle := s.puzzleOf(c)
	who := cmp.Or(result.Player.Name, "A player")
	drawn := picture.Picture{Site: s.site, Subtitle: subtitle, Player: result.Player.Name}
	overPar := result.Moves - result.Par
	var title string
	switch {
	case result.Struck:
		// A struck game earns no boast, and its player's name is left out of the charge.
		drawn.Player, drawn.Headline, drawn.Detail, drawn.Invitation = "", "Result removed", "The site’s operator struck it", "Play the deal yourself"
		return words{"A result for " + puzzle + " was removed", "The site’s operator struck this result. You can still play the deal.", drawn}
	case result.Outcome != leaderboard.Won:
		left, ended := shortfall(result), "Gave up"
		if result.WasStuck {
			ended = "Got stuck"
		}
		title = fmt.Sprintf("%s %s on %s with %s", who, strings.ToLower(ended), puzzle, left)
		drawn.Headline, drawn.Detail, drawn.Invitation = left, ended+" after "+counted(result.Moves, "move"), "Can you win it?"
		drawn.Cleared = engine.PyramidSize - result.CardsLeft
	case overPar == 0:
		drawn.Detail, drawn.MedalText, drawn.Invitation = "A perfect game, at par", "PAR", "Can you match it?"
	default:
		drawn.Detail, drawn.MedalText, drawn.Invitation = fmt.Sprintf("%d over the par of %d", overPar, result.Par), fmt.Sprintf("+%d", overPar), "Can you beat it?"
	}
	if result.Outcome == leaderboard.Won {
		drawn.Headline, drawn.Medal = counted(result.Moves, "move"), string(result.Medal)
		title = dare(result) + " on " + puzzle
	}
	if result.Assisted {
		drawn.Detail += ", with help"
	}
	return words{title, drawn.Detail + ". " + placeOf(result) + drawn.Invitation, drawn}
}

// dare is what a win asks of whoever gets its link. Nobody beats par.
func dare(win leaderboard.Result) string {
	verb := "Beat"
	if win.Moves == win.Par {
		verb = "Match"
	}
	return fmt.Sprintf("%s %s’s %s", verb, cmp.Or(win.Player.Name, "a friend"), counted(win.Moves, "move"))
}

// puzzleOf names what was played: for a sentence, and for under the site's name.
func (s *Service) puzzleOf(c challenge.Challenge) (name, subtitle string) {
	number, date := s.services.Calendar.Number(c.Date), c.Date.Midnight().Format("2 January 2006")
	switch {
	case c.Private:
		return "a " + s.site.Name + " challenge", "A challenge · " + date
	case c.Kind == challenge.Bonus:
		return fmt.Sprintf("%s bonus #%d", s.site.Name, number), fmt.Sprintf("Bonus #%d · %s", number, date)
	}
	return fmt.Sprintf("%s #%d", s.site.Name, number), fmt.Sprintf("#%d · %s", number, date)
}

func shortfall(result leaderboard.Result) string {
	if result.Goal.Points() > 0 {
		return counted(result.Lacked(), "point") + " to go"
	}
	return counted(result.Lacked(), "card") + " left"
}

// crowd is the fewest players among whom a rank says something.
const crowd = 10

func placeOf(result leaderboard.Result) string {
	if result.Rank == 0 || result.Players < crowd {
		return ""
	}
	return fmt.Sprintf("Ranked %d of %d. ", result.Rank, result.Players)
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
