package league

import (
	"slices"
	"testing"
	"time"

	"github.com/pyramid-daily/pyramid/internal/calendar"
	"github.com/pyramid-daily/pyramid/internal/player"
	"github.com/pyramid-daily/pyramid/internal/store"
	"github.com/pyramid-daily/pyramid/internal/testkit/storetest"
)

func TestADeletedMemberInheritsNothing(t *testing.T) {
	table, ctx := storetest.Local(t), t.Context()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	s := &Service{Table: table, Calendar: calendar.Calendar{Now: time.Now}, Players: &player.Service{Table: table, Now: time.Now}}
	owner, err := s.Players.Create(ctx, player.Choices{}, player.Client{})
	must(err)
	friend, err := s.Players.Create(ctx, player.Choices{}, player.Client{})
	must(err)
	league, err := s.Create(ctx, owner.ID, "Breakfast")
	must(err)
	// The table has no guard, so it takes a member who does not exist.
	for _, id := range []string{"deleted", friend.ID} {
		_, err := s.Join(ctx, id, league.InviteCode, nil)
		must(err)
	}

	must(s.Forget(ctx, owner.ID))
	if got, err := s.Get(ctx, friend.ID, league.ID); err != nil || got.OwnerID != friend.ID {
		t.Errorf("%+v: %v", got, err)
	}
	must(s.Remove(ctx, friend.ID, league.ID, friend.ID))
	if left, err := store.Load[storedLeague](ctx, table, leagueKey(league.ID)); err != nil || left.Exists() {
		t.Errorf("a league with nobody in it stays: %v", err)
	}
}

func TestAMergeKeepsTheEarlierDateOfJoining(t *testing.T) {
	founded := monday.Midnight()
	later := founded.AddDate(0, 0, 2)
	for _, test := range []struct {
		guest, player string
		members       []string
		since         time.Time
		owner         string
	}{
		{"founder", "stranger", []string{"stranger", "late"}, founded, "stranger"},
		{"late", "stranger", []string{"founder", "stranger"}, later, "founder"},
		{"founder", "late", []string{"late"}, founded, "late"},
		{"late", "founder", []string{"founder"}, founded, "founder"},
	} {
		league := storedLeague{OwnerID: "founder", CreatedAt: founded, Members: []string{"founder"}}
		league.add("late", later)
		league.replace(test.guest, test.player)
		_, guestNoted := league.JoinedAt[test.guest]
		if !slices.Equal(league.Members, test.members) || !league.memberSince(test.player).Equal(test.since) || league.OwnerID != test.owner || guestNoted {
			t.Errorf("%s into %s: %+v", test.guest, test.player, league)
		}
	}
}
