package challenge

import "fmt"

const (
	// DefaultShards suits some hundreds of uploads a second on DynamoDB; see docs/running/cost.md for more.
	DefaultShards = 16
	// MaxShards keeps a board's queries few enough to send at once.
	MaxShards = 100
	// defaultLanes is a trade: with more, fewer uploads meet on an item, and each
	// reading of the counts costs more.
	defaultLanes = 4
)

// Layout is how a challenge's board is spread over the table. It is stored with
// the challenge, since results can only be found in the layout that they were written in.
type Layout struct {
	// Shards is the number of parts that the board is split into, so that no
	// partition takes all uploads. Each result goes to one at random.
	Shards int `json:"shards"`
	// Lanes is the number of items that share out a shard's counters.
	Lanes int `json:"lanes"`
}

// NewLayout is the layout for a new daily or bonus.
func NewLayout(shards int) Layout { return Layout{shards, defaultLanes} }

// SmallLayout suits a challenge among people who know each other. Its board is
// one query and its counters one item, which takes some tens of uploads a second.
var SmallLayout = Layout{Shards: 1, Lanes: 1}

// Reads reports whether results written in another layout can all be found in this one.
func (l Layout) Reads(other Layout) bool { return l.Shards >= other.Shards && l.Lanes == other.Lanes }

// Check refuses a stored layout that no release writes.
func (l Layout) Check() error {
	if l.Shards < 1 || l.Shards > MaxShards || l.Lanes < 1 || l.Lanes > defaultLanes {
		return fmt.Errorf("a board has 1 to %d shards, and 1 to %d lanes", MaxShards, defaultLanes)
	}
	return nil
}
