// Command boards is the Lambda function that reads leaderboards and results.
package main

import (
	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/api/preview"
	"github.com/pyramid-daily/pyramid/internal/lambda"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

func main() { lambda.Serve(api.Boards, addPreviews) }

// addPreviews is here so that no other function links the fonts.
func addPreviews(config *api.Config) error {
	config.Previews = preview.New(config.Services, siteconfig.Config{Name: config.SiteName, URL: config.PublicURL})
	return nil
}
