package engine

// NewGameWithGoal is [Setup.NewGame].
func NewGameWithGoal(deck Deck, rules Rules, goal Goal) Game {
	setup, _ := NewSetup(deck, rules, goal)
	return setup.NewGame()
}
