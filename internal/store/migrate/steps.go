package migrate

// steps are in order of format. A step that has been released is never changed.
var steps []step

// A step's functions lead back to the list, so Go cannot initialise it in place.
func init() {
	steps = []step{
		{format: 2, partition: "DEAL#", move: countersIntoLanes, rewrite: document(withLanes)},
		{format: 2, partition: "LINK#", rewrite: withMaker},

		{format: 3, partition: "SETTINGS", sort: "KEPT", rewrite: document(valuesAlone)},
		// Format 2 copied a board's best entries there.
		{format: 3, partition: "HEAD#", drop: true},
		// These were passkey ceremonies, which last five minutes.
		{format: 3, partition: "CHALLENGE#", drop: true},
		{format: 3, partition: "PLAYER#", sort: "RESULT", rewrite: withFacts},
		{format: 3, partition: "PLAYER#", sort: "MONTH", rewrite: withStrikes},
		{format: 3, partition: "DEAL#", rewrite: withSalt},
		{format: 3, partition: "CUSTOM#", move: putInPlay, readable: true, rewrite: withSalt},
		{format: 3, partition: "LEAGUE#", rewrite: withoutInheritedReadKey},
	}
}
