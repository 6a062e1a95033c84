package faults

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"github.com/pyramid-daily/pyramid/internal/testkit/emulator"
)

// Kind is a way for a call to go wrong.
type Kind string

// The kinds.
const (
	none Kind = ""

	Throttled   Kind = "throttled"
	Conflict    Kind = "transaction conflict"
	ServerError Kind = "500"
	// ErrorAfterWrite is a 500 for a write that went through.
	ErrorAfterWrite Kind = "500 after the write"
	// TimeoutAfterWrite withholds a write's reply until the SDK gives up on it.
	TimeoutAfterWrite Kind = "time-out after the write"
	// LateWrite drops the connection and writes a moment later, racing the SDK's next try.
	LateWrite       Kind = "late write"
	UnprocessedKeys Kind = "unprocessed keys"
	ShortPage       Kind = "short page"
	// StaleRead answers an eventually consistent read from the past.
	StaleRead Kind = "stale read"
	// Stall neither runs a call nor answers it.
	Stall Kind = "stall"
)

// Passing are the kinds that a healthy table shows now and then.
var Passing = []Kind{Throttled, Conflict, ServerError, ErrorAfterWrite, TimeoutAfterWrite, LateWrite, UnprocessedKeys, ShortPage, StaleRead}

// Detail is in the text of every injected error, so that a leak can be found.
const Detail = "arn:aws:dynamodb:injected"

const transaction = "TransactWriteItems"

type object = emulator.Object

func (c call) allows(kind Kind) bool {
	switch kind {
	case Conflict, ErrorAfterWrite, TimeoutAfterWrite, LateWrite:
		return slices.Contains([]string{transaction, "PutItem", "UpdateItem", "DeleteItem"}, c.operation)
	case UnprocessedKeys:
		return c.operation == "BatchGetItem"
	case ShortPage:
		return c.operation == "Query"
	case StaleRead:
		return (c.operation == "Query" || c.operation == "BatchGetItem") && !bytes.Contains(c.body, []byte(`"ConsistentRead":true`))
	}
	return true
}

func (c call) spoil(kind Kind) reply {
	switch kind {
	case Throttled:
		return c.throttle()
	case Conflict:
		return c.refuse("TransactionConflictException", "TransactionConflict")
	case ErrorAfterWrite:
		c.forward()
		fallthrough
	case ServerError:
		return failure(http.StatusInternalServerError, "InternalServerError", nil)
	case TimeoutAfterWrite:
		c.forward()
		fallthrough
	case Stall:
		<-c.r.Context().Done()
		panic(http.ErrAbortHandler)
	case LateWrite:
		return c.writeLate()
	case UnprocessedKeys:
		return c.leaveKeys()
	case ShortPage:
		return c.shortenPage()
	}
	return c.readReplica(kind == StaleRead)
}

func failure(status int, exception string, reasons []object) reply {
	return reply{status, emulator.Encode(object{
		"__type": "com.amazonaws.dynamodb.v20120810#" + exception, "message": Detail, "CancellationReasons": reasons,
	})}
}

func oneOf(choices ...string) string { return choices[rand.IntN(len(choices))] }

func (c call) throttle() reply {
	exception := oneOf("ProvisionedThroughputExceededException", "ThrottlingException", "RequestLimitExceeded")
	if rand.IntN(2) == 0 {
		return failure(http.StatusBadRequest, exception, nil)
	}
	return c.refuse(exception, oneOf("ThrottlingError", "ProvisionedThroughputExceeded"))
}

// refuse cancels a transaction over one of its items, and gives any other call the exception.
func (c call) refuse(exception, reason string) reply {
	if c.operation != transaction {
		return failure(http.StatusBadRequest, exception, nil)
	}
	reasons := slices.Repeat([]object{{"Code": "None"}}, len(decode(c.body)["TransactItems"].([]any)))
	reasons[rand.IntN(len(reasons))] = object{"Code": reason, "Message": Detail}
	return failure(http.StatusBadRequest, "TransactionCanceledException", reasons)
}

func (c call) writeLate() reply {
	if connection, _, err := http.NewResponseController(c.w).Hijack(); err == nil {
		connection.Close()
	}
	time.Sleep(rand.N(20 * time.Millisecond))
	// DynamoDB knows a transaction by its token for ten minutes, and minidyn does
	// not. It would sign up anew a player who has been deleted since.
	if _, done := c.injector.committed.Load(c.requestToken()); !done {
		c.forward()
	}
	panic(http.ErrAbortHandler)
}

func (c call) leaveKeys() reply {
	request := decode(c.body)
	answer := object{}
	for table, wanted := range request["RequestItems"].(object) {
		keys := wanted.(object)["Keys"].([]any)
		rand.Shuffle(len(keys), func(a, b int) { keys[a], keys[b] = keys[b], keys[a] })
		served := rand.IntN(len(keys))
		if served > 0 {
			wanted.(object)["Keys"] = keys[:served]
			c.body = emulator.Encode(request)
			answer = decode(c.forward().body)
		}
		wanted.(object)["Keys"] = keys[served:]
		answer["UnprocessedKeys"] = object{table: wanted}
	}
	return reply{http.StatusOK, emulator.Encode(answer)}
}

func (c call) shortenPage() reply {
	request, limit := decode(c.body), float64(1+rand.IntN(3))
	if asked, limited := request["Limit"].(float64); limited && asked <= limit {
		return c.forward()
	}
	request["Limit"] = limit
	c.body = emulator.Encode(request)
	answer := c.forward()
	if last, _ := decode(answer.body)["LastEvaluatedKey"].(object); len(last) > 0 {
		c.injector.note(ShortPage)
	}
	return answer
}

func (c call) readReplica(stale bool) reply {
	fresh := c.forward()
	if !c.allows(StaleRead) {
		return fresh
	}
	// The SDK writes a key's attributes in any order.
	if old := c.injector.remember(emulator.Encode(decode(c.body)), fresh); stale && !bytes.Equal(old.body, fresh.body) {
		c.injector.note(StaleRead)
		return old
	}
	return fresh
}

func decode(body []byte) (decoded object) {
	if err := json.Unmarshal(body, &decoded); err != nil {
		panic(err)
	}
	return decoded
}
