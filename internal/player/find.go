package player

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// Find lists, oldest first, the players whose name holds a text, or whose id it is,
// here or at their host. It is for the operator, and reads the whole table.
func (s *Service) Find(ctx context.Context, text string) ([]Profile, error) {
	found, wanted := []Profile{}, searchable(text)
	err := s.Table.Each(ctx, func(item store.Item) error {
		if item.Key != profileKey(Owner(item.Key)) {
			return nil
		}
		record, err := store.Decode[storedProfile](item)
		who := newSession(record, deviceRecord{})
		if who.ID == wanted || who.IsHosted() && who.Host.Subject == text || wanted != "" && strings.Contains(searchable(who.Name), wanted) {
			found = append(found, who.Profile())
		}
		return err
	})
	slices.SortFunc(found, func(a, b Profile) int { return cmp.Or(a.CreatedAt.Compare(b.CreatedAt), cmp.Compare(a.ID, b.ID)) })
	return found, err
}

// searchable leaves out case, accents, spaces and whatever cannot be seen, which nobody copies faithfully.
func searchable(text string) string {
	return strings.Map(func(char rune) rune {
		if unicode.In(char, unicode.Mn, unicode.Cf, unicode.White_Space) {
			return -1
		}
		return char
	}, cases.Fold().String(norm.NFKD.String(text)))
}
