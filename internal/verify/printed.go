package verify

import "strings"

// Printed names the fields that our own commands and replies give beside a game's cards or its
// log. A body about a game may have them, so that what came out can go back in. They are never read.
var Printed = strings.Fields(strings.Join([]string{
	// The commands verify, solve, review and drills.
	"valid status moves cardsLeft points lacking illegalAt reason message position legalMoves",
	"line winnable par blind won most unseen turnsUp",
	"skill hasSkill slipCost luckCost detourCost moments choices hint why wayBack lostAt mistakes next movesToWin undos",
	"move trap level pattern strands pairs",
	// A challenge.
	"id kind name number date challenge deal deck rules goal difficulty opensAt closesAt league createdBy players answeredBy result",
	// A result.
	"player outcome wasStuck medal assisted resign ranked setAside struck unlisted unnamed rank beaten elapsedMs playedOn",
	"leagueScore leaguePoints solvedLater receivedAt log",
	// A checkpoint.
	"slot etag ended savedAt",
}, " "))
