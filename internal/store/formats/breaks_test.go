package formats_test

import "regexp"

// breaks match the fields of frozen replies that a later release changed on purpose,
// as "VIEWER PATH .FIELD.0.FIELD". Each is in the changelog, and has a test of its new value.
var breaks = []*regexp.Regexp{
	// Standings have one set of totals.
	regexp.MustCompile(`/standings/.*\.fair\b`),
}
