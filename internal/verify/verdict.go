package verify

import (
	"errors"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/strictjson"
)

// Verdict is what replaying a log found. For an illegal log, Moves,
// CardsLeft, Points, Lacking and the position are those before the illegal move.
type Verdict struct {
	Valid     bool          `json:"valid"`
	Status    engine.Status `json:"status,omitempty"`
	Moves     int           `json:"moves"`
	CardsLeft int           `json:"cardsLeft"`
	Points    int           `json:"points"`
	// Lacking is how far a goal other than clear still is, in cards or points.
	Lacking   *int   `json:"lacking,omitempty"`
	IllegalAt int    `json:"illegalAt,omitempty"`
	Reason    string `json:"reason,omitempty"`
	Message   string `json:"message,omitempty"`
	// Position and LegalMoves are there only if the request asks for them.
	Position   *engine.Layout `json:"position,omitempty"`
	LegalMoves *[]engine.Move `json:"legalMoves,omitempty"`
}

// Judge replays the game.
func (g Game) Judge() Verdict { return g.judge(false) }

func (g Game) judge(withPosition bool) Verdict {
	game, err := g.Replay(g.Log)
	verdict := Verdict{Moves: game.Moves(), CardsLeft: game.CardsLeft(), Points: game.Points()}
	if g.Goal() != engine.Clear {
		verdict.Lacking = new(game.Lacking())
	}
	if withPosition {
		verdict.Position, verdict.LegalMoves = new(game.Layout()), new(append([]engine.Move{}, game.LegalMoves()...))
	}
	if illegal, ok := errors.AsType[*engine.IllegalMoveError](err); ok {
		verdict.IllegalAt, verdict.Reason = illegal.At, illegal.Reason
	}
	if err != nil {
		verdict.Message = err.Error()
		return verdict
	}
	verdict.Valid, verdict.Status = true, game.Status()
	return verdict
}

// Err is the illegal_move problem for routes that store only legal games, or nil.
func (v Verdict) Err() error {
	if v.Valid {
		return nil
	}
	illegal := problem.New(problem.IllegalMove, "%s", v.Message)
	illegal.IllegalAt, illegal.Reason = v.IllegalAt, v.Reason
	return illegal
}

// JSON judges a game given as a JSON object.
func JSON(text []byte, find Finder) (Verdict, error) {
	if len(text) > MaxBodyBytes {
		return Verdict{}, problem.New(problem.TooLarge, "a game may take at most %d KiB", MaxBodyBytes>>10).WithLimit(MaxBodyBytes)
	}
	var request struct {
		Request
		Position wantsPosition `json:"position"`
	}
	if err := strictjson.Decode(text, &request, Printed...); err != nil {
		return Verdict{}, err
	}
	game, err := request.Read(find)
	if err != nil {
		return Verdict{}, err
	}
	return game.judge(bool(request.Position)), nil
}

// wantsPosition is a "position" field. A verdict's own position may come back in, and asks for the next.
type wantsPosition bool

// UnmarshalJSON implements json.Unmarshaler.
func (w *wantsPosition) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case 't', '{':
		*w = true
	case 'f', 'n':
	default:
		return problem.New(problem.BadRequest, `"position" must be true or false`)
	}
	return nil
}
