// Command leagues is the Lambda function that keeps leagues and their tables.
package main

import (
	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/lambda"
)

func main() { lambda.Serve(api.Leagues) }
