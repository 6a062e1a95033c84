// Command results is the Lambda function that replays and records finished games.
package main

import (
	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/lambda"
)

func main() { lambda.Serve(api.Results) }
