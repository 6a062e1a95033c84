package leaderboard

// Medal is what a win earns. It is worked out whenever a result is shown, and
// never stored. A game that was not won has none, which is "".
type Medal string

// The medals, best first.
const (
	Perfect Medal = "perfect"
	Gold    Medal = "gold"
	Silver  Medal = "silver"
	Bronze  Medal = "bronze"
)

// The most moves over par that earn gold, and silver.
const (
	goldMargin   = 5
	silverMargin = 15
)

// Medal is the result's medal. A strike takes it away with the win.
func (b Brief) Medal() Medal {
	won, overPar := b.Outcome() == Won, b.Moves-b.Par
	switch {
	case b.Struck, !won && !b.SolvedLater:
		return ""
	case !won, b.BronzeAtBest, overPar > silverMargin:
		return Bronze
	case overPar > goldMargin:
		return Silver
	case overPar > 0:
		return Gold
	}
	return Perfect
}
