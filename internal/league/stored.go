package league

import (
	"slices"
	"time"

	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
	"github.com/pyramid-daily/pyramid/internal/store"
)

// storedLeague is the one item of a league.
type storedLeague struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	OwnerID string `json:"ownerId"`
	// InviteCode is kept as it is, since every member can show it again.
	InviteCode string    `json:"inviteCode"`
	CreatedAt  time.Time `json:"createdAt"`
	// ReadKeyHash is the hash of the read key, if one has been made.
	ReadKeyHash string `json:"readKeyHash,omitempty"`
	// Members are players' ids, in the order joined.
	Members []string `json:"members"`
	// JoinedAt is by member. One who is not in it is a founder, there since CreatedAt.
	JoinedAt map[string]time.Time `json:"joinedAt,omitempty"`
}

type record = store.Record[storedLeague]

func leagueKey(id string) store.Key { return store.Key{Partition: "LEAGUE#" + id, Sort: "LEAGUE"} }

// inviteKey names the item that holds the id of an invite code's league.
func inviteKey(inviteCode string) store.Key {
	return store.Key{Partition: "INVITE#" + randomcode.HashTyped(inviteCode), Sort: "INVITE"}
}

// seatsKey names the item that holds a player's seats: the ids of the leagues
// that they have joined. The leagues themselves say who is still a member, so
// closing one writes to no player.
func seatsKey(playerID string) store.Key { return player.Key(playerID, "LEAGUES") }

func (l *storedLeague) view() League {
	return League{ID: l.ID, Name: l.Name, OwnerID: l.OwnerID, InviteCode: l.InviteCode, MemberCount: len(l.Members), HasReadKey: l.ReadKeyHash != ""}
}

func (l *storedLeague) has(playerID string) bool { return slices.Contains(l.Members, playerID) }

func (l *storedLeague) memberSince(playerID string) time.Time {
	if joinedAt, found := l.JoinedAt[playerID]; found {
		return joinedAt
	}
	return l.CreatedAt
}

func (l *storedLeague) add(playerID string, now time.Time) {
	l.Members = append(l.Members, playerID)
	l.setMemberSince(playerID, now)
}

func (l *storedLeague) setMemberSince(playerID string, since time.Time) {
	if l.JoinedAt == nil {
		l.JoinedAt = map[string]time.Time{}
	}
	l.JoinedAt[playerID] = since
}

func (l *storedLeague) remove(playerID string) {
	l.Members = slices.DeleteFunc(l.Members, func(id string) bool { return id == playerID })
	delete(l.JoinedAt, playerID)
}

// replace puts a player in a guest's place. A player who is a member already
// keeps their own, with the earlier of the two dates of joining.
func (l *storedLeague) replace(guestID, playerID string) {
	since := l.memberSince(guestID)
	if !l.has(playerID) {
		l.Members[slices.Index(l.Members, guestID)] = playerID
	} else if own := l.memberSince(playerID); own.Before(since) {
		since = own
	}
	l.remove(guestID)
	l.setMemberSince(playerID, since)
	if l.OwnerID == guestID {
		l.OwnerID = playerID
	}
}
