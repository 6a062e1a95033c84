package cli

import "github.com/pyramid-daily/pyramid/internal/terminal"

var (
	usageError   = terminal.UsageError
	counted      = terminal.Counted
	parseHTTPURL = terminal.ParseHTTPURL
)
