// Command deal is the Lambda function that gives a date's deal and its solution.
package main

import (
	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/lambda"
)

func main() { lambda.Serve(api.Deal) }
