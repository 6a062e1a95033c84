package api

import (
	"encoding/base64"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/problem"
)

// encodeCursor wraps a position in a list, or gives "" at the list's end. It
// holds nothing secret, and the list checks the position when it comes back.
func encodeCursor(list, position string) string {
	if position == "" {
		return ""
	}
	return base64.RawURLEncoding.EncodeToString([]byte(list + " " + position))
}

func decodeCursor(list, cursor string) (position string, err error) {
	if cursor == "" {
		return "", nil
	}
	text, err := base64.RawURLEncoding.DecodeString(cursor)
	position, ok := strings.CutPrefix(string(text), list+" ")
	if err != nil || !ok || position == "" {
		return "", problem.ErrBadCursor
	}
	return position, nil
}
