// Command checkpoints is the Lambda function that keeps games in progress.
package main

import (
	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/lambda"
)

func main() { lambda.Serve(api.Checkpoints) }
