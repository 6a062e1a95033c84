// Command players is the Lambda function that keeps players and signs them in.
package main

import (
	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/lambda"
	"github.com/pyramid-daily/pyramid/internal/player/passkey"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

func main() { lambda.Serve(api.Players, addPasskeys) }

// addPasskeys is here so that no other function links WebAuthn.
func addPasskeys(config *api.Config, site siteconfig.Config) (err error) {
	if config.PublicURL != "" {
		config.Passkeys, err = passkey.New(config.Players, site)
	}
	return err
}
