// Command boards is the Lambda function that reads leaderboards and results.
package main

import (
	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/api/preview"
	"github.com/pyramid-daily/pyramid/internal/lambda"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

func main() { lambda.Serve(api.Boards, addPreviews) }

// addPreviews is here so that only the functions that draw link the fonts.
func addPreviews(config *api.Config, site siteconfig.Config) error {
	config.Previews = preview.New(config.Services, site)
	return nil
}
