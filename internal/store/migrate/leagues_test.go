package migrate_test

import "testing"

func TestAReadKeyEndsIfItsLeagueHasChangedHands(t *testing.T) {
	const league = `{"name":"Club","ownerId":"a","createdAt":"2026-12-01T09:00:00Z","readKeyHash":"h"`
	wantUpgraded(t, 2, map[string]string{
		"LEAGUE#founder LEAGUE": league + `,"joinedAt":{"b":"2026-12-02T09:00:00Z"}}`,
		"LEAGUE#prompt LEAGUE":  league + `,"joinedAt":{"a":"2026-12-01T09:00:00Z"}}`,
		"LEAGUE#heir LEAGUE":    league + `,"joinedAt":{"a":"2026-12-02T09:00:00Z"}}`,
	}, map[string]string{
		"LEAGUE#founder LEAGUE": `{"readKeyHash":"h"}`,
		"LEAGUE#prompt LEAGUE":  `{"readKeyHash":null}`,
		"LEAGUE#heir LEAGUE":    `{"readKeyHash":null,"name":"Club"}`,
	})
}
