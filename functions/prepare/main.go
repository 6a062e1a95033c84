// Command prepare is the hourly Lambda function that stores the coming deals and
// seals the counts of closed dates.
package main

import "github.com/pyramid-daily/pyramid/internal/lambda"

func main() { lambda.Prepare() }
