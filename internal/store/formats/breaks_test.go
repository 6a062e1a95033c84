package formats_test

import "regexp"

// breaks match the fields of frozen replies that a later release changed on purpose,
// as "VIEWER PATH .FIELD.0.FIELD". Each is in the changelog, and has a test of its new value.
var breaks = []*regexp.Regexp{
	// Standings have one set of totals.
	regexp.MustCompile(`/standings/.*\.fair\b`),
	// An unnamed player's ids are masks.
	regexp.MustCompile(`^(Shy|Bot) /me/(results|challenges|export) \.(entries|results|bonusResults|challenges)\.\d+(\.result)?\.id$`),
	regexp.MustCompile(`^\w+ /results/\S*-(k4h72mbfbg5zmqdw|v1tvqcbd5c0tn4q4|zh4t4cfv4q7e8svc|qcq86tdj8y0zxjmq)\w* (\.player)?\.id$`),
	regexp.MustCompile(`^anyone /daily/2026-12-22/leaderboard \.entries\.1(\.player)?\.id$`),
	regexp.MustCompile(`^anyone /(daily/2026-12-21/leaderboard|challenges/daily-2026-12-21/games) \.entries\.2(\.player)?\.id$`),
	regexp.MustCompile(`^anyone /challenges/mj1x8er896fb6t40/leaderboard \.entries\.1(\.player)?\.id$`),
	regexp.MustCompile(`^Heron /challenges/c02q0pxxeq2t8v40/leaderboard \.entries\.0\.id$`),
	// Strangers to a challenge between friends do not see an unnamed player's name.
	regexp.MustCompile(`^anyone (/challenges/mj1x8er896fb6t40/leaderboard \.entries\.1|/results/c-\w+-zh4t4cfv4q7e8svc\w+ )\.player\.name$`),
}
