package cost

const (
	daysInMonth  = 30
	secondsInDay = 86_400
	million      = 1e6
	gigabyte     = 1 << 30
)

// Request is one kind of request in a player's day.
type Request struct {
	Name string
	// PerPlayer is how many there are in a day, on average over all players.
	PerPlayer float64
	// Cache is set for a request that is often answered from one.
	Cache Cache
	// Inner marks work done within other requests, with no trip of its own. Its calls are made at once.
	Inner bool
	// FromBucket marks a file of the site that is no-cache, so that every request for it reaches S3.
	FromBucket bool
	Usage
	ReplyBytes float64
	// MemoryGB is that of the function that answers, or 0 for a file of the site.
	MemoryGB float64
	// KeptBytes is what each adds to the table for good.
	KeptBytes float64
}

// Cache is some copies, each of which keeps an answer for a time.
type Cache struct{ Copies, Seconds float64 }

// Misses is how many of a day's requests, arriving at random, find their copy expired.
func (c Cache) Misses(requests float64) float64 {
	if c.Copies == 0 {
		return requests
	}
	return requests / (1 + requests/secondsInDay/c.Copies*c.Seconds)
}

// Seconds is the assumed billed time: 5 ms, 8 ms for each round of calls, and
// 1 ms for each further call in a round.
func (r Request) Seconds() float64 {
	if r.Inner {
		return 0.008 + 0.001*(r.Calls-1)
	}
	return 0.005 + 0.008*r.Calls
}

// Price is in dollars for each unit beyond those that are free in every month.
type Price struct {
	Name          string
	Dollars, Free float64
}

// The lines of the bill, at the prices of us-east-1.
var (
	edgeRequests   = Price{"CloudFront requests", 1.00 / million, 10 * million}
	edgeFunction   = Price{"CloudFront's function", 0.10 / million, 2 * million}
	edgeData       = Price{"CloudFront data", 0.085 / gigabyte, 1024 * gigabyte}
	bucketRequests = Price{"S3 requests", 0.40 / million, 0}
	gateway        = Price{"API Gateway", 1.00 / million, 0}
	invocations    = Price{"Lambda requests", 0.20 / million, million}
	functionTime   = Price{"Lambda time", 0.0000133334, 400_000}
	tableWrites    = Price{"DynamoDB writes", 0.625 / million, 0}
	tableReads     = Price{"DynamoDB reads", 0.125 / million, 0}
	tableStorage   = Price{"DynamoDB storage", 0.25 / gigabyte, 25 * gigabyte}
	tableRecovery  = Price{"DynamoDB point-in-time recovery", 0.20 / gigabyte, 0}
	logs           = Price{"CloudWatch Logs", 0.53 / gigabyte, 5 * gigabyte}
	secrets        = Price{"Secrets Manager", 0.40, 0}

	// Prices lists the lines in order.
	Prices = []Price{
		edgeRequests, edgeFunction, edgeData, bucketRequests, gateway, invocations, functionTime,
		tableWrites, tableReads, tableStorage, tableRecovery, logs, secrets,
	}
)

const (
	headerBytes = 600
	// logBytes is a function's line and the gateway's.
	logBytes = 450
	// monthsKept makes the bill that of the service's twelfth month.
	monthsKept = 12
)

// Bill is a month's units of each line.
type Bill map[Price]float64

// Monthly returns the bill for a number of players, each with such a day.
func Monthly(players float64, day []Request) Bill {
	bill := Bill{secrets: 3}
	for _, request := range day {
		bill.add(request, players*request.PerPlayer)
	}
	return bill
}

func (b Bill) add(r Request, daily float64) {
	sent, served := daily*daysInMonth, r.Cache.Misses(daily)*daysInMonth
	if !r.Inner {
		b[edgeRequests] += sent
		b[edgeData] += sent * (r.ReplyBytes + headerBytes)
	}
	// It runs before each file of the site.
	if !r.Inner && r.MemoryGB == 0 {
		b[edgeFunction] += sent
	}
	if r.FromBucket {
		b[bucketRequests] += sent
	}
	if !r.Inner && r.MemoryGB > 0 {
		b[gateway] += served
		b[invocations] += served
		b[logs] += served * logBytes
	}
	b[functionTime] += served * r.Seconds() * r.MemoryGB
	b[tableWrites] += served * r.Writes
	b[tableReads] += served * r.Reads
	b[tableStorage] += served * r.KeptBytes * monthsKept
	b[tableRecovery] += served * r.KeptBytes * monthsKept
}

// Dollars is what one line comes to.
func (b Bill) Dollars(line Price) float64 { return max(0, b[line]-line.Free) * line.Dollars }

// Total is what all lines come to.
func (b Bill) Total() (dollars float64) {
	for _, line := range Prices {
		dollars += b.Dollars(line)
	}
	return dollars
}
