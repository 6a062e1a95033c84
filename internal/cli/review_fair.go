package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/pyramid-daily/pyramid/engine"
	"github.com/pyramid-daily/pyramid/engine/solver"
)

// fairReport is the fair coach's part of a review.
type fairReport struct {
	Skill int `json:"skill"`
	*costsReport
	Moments []momentReport `json:"moments"`
	Choices []choiceReport `json:"choices"`
	Blind   blindReport    `json:"blind"`
	// Hint is for a game that some order of the unseen cards lets the player win.
	Hint *hintReport `json:"hint,omitempty"`
	// Why is for a lost game, and WayBack for one that a move lost.
	Why     *proofReport   `json:"why,omitempty"`
	WayBack *wayBackReport `json:"wayBack,omitempty"`
}

// costsReport is for a win.
type costsReport struct {
	SlipCost   int `json:"slipCost"`
	LuckCost   int `json:"luckCost"`
	DetourCost int `json:"detourCost"`
}

type choiceReport struct {
	At     int     `json:"at"`
	Move   string  `json:"move"`
	Better string  `json:"better"`
	Risk   float64 `json:"risk"`
	Regret float64 `json:"regret"`
}

type momentReport struct {
	choiceReport
	Reason reasonReport `json:"reason"`
}

type reasonReport struct {
	Code  string        `json:"code"`
	Cards []engine.Card `json:"cards"`
	Count int           `json:"count"`
	Proof *proofReport  `json:"proof,omitempty"`
	Text  string        `json:"text"`
}

type proofReport struct {
	Code      string        `json:"code"`
	Kinds     []int         `json:"kinds"`
	Cards     []engine.Card `json:"cards"`
	Stuck     []engine.Card `json:"stuck"`
	Blocked   []engine.Card `json:"blocked"`
	Reachable int           `json:"reachable"`
	Needed    []engine.Card `json:"needed"`
	Text      string        `json:"text"`
}

type hintReport struct {
	Move   string       `json:"move"`
	Reason reasonReport `json:"reason"`
	Avoid  *hintReport  `json:"avoid,omitempty"`
}

type wayBackReport struct {
	Moves int        `json:"moves"`
	Log   engine.Log `json:"log"`
}

type blindReport struct {
	Won   bool       `json:"won"`
	Moves int        `json:"moves"`
	Log   engine.Log `json:"log"`
}

func reviewFairly(ctx context.Context, s *solver.Solver, game engine.Game, log engine.Log) (report fairReport, err error) {
	setup := game.Setup()
	review, err := s.FairReview(ctx, setup, log, nil)
	if err != nil {
		return report, err
	}
	report.addReview(review, game.Status() == engine.Won)
	blind, err := s.PlayBlind(ctx, setup, nil)
	if err != nil {
		return report, err
	}
	report.Blind = newBlindReport(blind)
	hint, err := s.FairHint(ctx, setup, log)
	if err != nil {
		return report, err
	}
	report.addHint(hint)
	loss, err := s.Loss(ctx, setup, log)
	report.addLoss(loss)
	return report, err
}

func (r *fairReport) addReview(review solver.FairReview, won bool) {
	r.Skill, r.Choices, r.Moments = review.Skill, []choiceReport{}, []momentReport{}
	if won {
		r.costsReport = &costsReport{review.SlipCost, review.LuckCost, review.DetourCost}
	}
	for _, choice := range review.Choices {
		r.Choices = append(r.Choices, newChoiceReport(choice))
	}
	for _, moment := range review.Moments {
		r.Moments = append(r.Moments, momentReport{newChoiceReport(moment.Choice), newReasonReport(moment.Reason)})
	}
}

func (r *fairReport) addHint(hint solver.FairHint) {
	if hint.Move != 0 {
		r.Hint = &hintReport{Move: hint.Move.String(), Reason: newReasonReport(hint.Reason)}
	}
	if hint.Avoid != 0 {
		r.Hint.Avoid = &hintReport{Move: hint.Avoid.String(), Reason: newReasonReport(hint.AvoidReason)}
	}
}

func (r *fairReport) addLoss(loss solver.Loss) {
	if loss.Outcome == solver.Unwinnable {
		r.Why = newProofReport(loss.Why)
	}
	if loss.At > 0 {
		r.WayBack = &wayBackReport{len(loss.WayBack), loss.WayBack}
	}
}

func newBlindReport(game solver.BlindGame) blindReport {
	return blindReport{game.Won, len(game.Log), game.Log}
}

func newChoiceReport(c solver.Choice) choiceReport {
	return choiceReport{c.At, c.Move.String(), c.Better.String(), c.Risk, c.Regret}
}

func newReasonReport(r solver.Reason) reasonReport {
	report := reasonReport{Code: r.Code, Cards: neverNull(r.Cards), Count: r.Count, Text: r.Text()}
	if r.Proof != nil {
		report.Proof = newProofReport(*r.Proof)
	}
	return report
}

func newProofReport(p solver.Proof) *proofReport {
	return &proofReport{
		Code: p.Code, Kinds: neverNull(p.Kinds), Cards: neverNull(p.Cards), Stuck: neverNull(p.Stuck),
		Blocked: neverNull(p.Blocked), Reachable: p.Reachable, Needed: neverNull(p.Needed), Text: p.Text(),
	}
}

// neverNull makes an empty list [] in JSON.
func neverNull[T any](list []T) []T { return append([]T{}, list...) }

// lossLines follow the line that says that the game is lost.
func (r fairReport) lossLines() (lines []string) {
	if r.Why != nil {
		lines = append(lines, "Why: "+r.Why.Text)
	}
	if r.WayBack != nil && r.WayBack.Log[0] == engine.Restart {
		lines = append(lines, fmt.Sprintf("A restart gets back there sooner, in %s: %s", counted(r.WayBack.Moves, "move"), r.WayBack.Log))
	}
	return lines
}

func (r fairReport) lines() (lines []string) {
	if len(r.Choices) > 0 {
		lines = append(lines, fmt.Sprintf("Judged by what had been seen, skill is %d out of 100.", r.Skill))
	}
	if r.costsReport != nil && *r.costsReport != (costsReport{}) {
		lines = append(lines, fmt.Sprintf("Moves over par: %d from slips, %d from detours and %d from luck.", r.SlipCost, r.DetourCost, r.LuckCost))
	}
	for _, moment := range r.Moments {
		line := moment.String()
		if r.Why != nil {
			line = strings.TrimSuffix(line, " "+r.Why.Text) // It has just been said.
		}
		lines = append(lines, "  "+line)
	}
	if r.Hint != nil {
		lines = append(lines, fmt.Sprintf("Fair hint: %s. %s", r.Hint.Move, r.Hint.Reason.Text))
		if avoid := r.Hint.Avoid; avoid != nil {
			lines = append(lines, fmt.Sprintf("  Not %s: %s", avoid.Move, avoid.Reason.Text))
		}
	}
	if r.Blind.Moves > 0 {
		lines = append(lines, r.Blind.String())
	}
	return lines
}

func (m momentReport) String() string {
	var verdict string
	switch {
	case m.Risk == 1:
		verdict = "gave up the win"
	case m.Risk > 0:
		verdict = fmt.Sprintf("cut the chance of winning by about %.0f in 100", 100*m.Risk)
	case m.Regret > 0:
		verdict = "a slip of about " + counted(int(m.Regret+0.5), "move")
	default:
		return fmt.Sprintf("move %d, %s: %s", m.At, m.Move, m.Reason.Text)
	}
	return fmt.Sprintf("move %d, %s: %s; better was %s. %s", m.At, m.Move, verdict, m.Better, m.Reason.Text)
}

func (b blindReport) String() string {
	if b.Won {
		return fmt.Sprintf("Without seeing the stock, the coach won in %d moves.", b.Moves)
	}
	if b.Moves == 0 {
		return "The coach made no move, as no order of the stock allows a win."
	}
	return fmt.Sprintf("Without seeing the stock, the coach saw after %s that it could not win.", counted(b.Moves, "move"))
}
