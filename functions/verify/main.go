// Command verify is the Lambda function that judges games and records nothing.
// It also answers every request that no route matches.
package main

import (
	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/lambda"
)

func main() { lambda.Serve(api.Verify) }
