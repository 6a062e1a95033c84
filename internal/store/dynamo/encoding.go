package dynamo

import (
	"strconv"
	"strings"

	"github.com/aws/aws-sdk-go-v2/service/dynamodb/types"

	"github.com/pyramid-daily/pyramid/internal/store"
)

// Names are short because every item is billed for them.
const (
	partitionAttribute = "pk"
	sortAttribute      = "sk"
	formatAttribute    = "v"
	revisionAttribute  = "rev"
	dataAttribute      = "doc"
	countAttribute     = "n"
	// ExpiresAttribute is the table's time-to-live attribute.
	ExpiresAttribute = "exp"
)

type attributes = map[string]types.AttributeValue

func text(value string) types.AttributeValue { return &types.AttributeValueMemberS{Value: value} }

func number(value int64) types.AttributeValue {
	return &types.AttributeValueMemberN{Value: strconv.FormatInt(value, 10)}
}

func encodeKey(key store.Key) attributes {
	return attributes{partitionAttribute: text(key.Partition), sortAttribute: text(key.Sort)}
}

func encodeItem(item store.Item) attributes {
	encoded := encodeKey(item.Key)
	encoded[formatAttribute] = number(int64(item.Format))
	if item.Revision == "" {
		for name, count := range countersOf(item) {
			encoded[name] = number(count)
		}
	} else {
		encoded[revisionAttribute], encoded[dataAttribute] = text(item.Revision), text(string(item.Data))
	}
	if item.Expires != 0 {
		encoded[ExpiresAttribute] = number(item.Expires)
	}
	return encoded
}

// countersOf names a lone counter n, and those of a set n0, n1 and so on.
func countersOf(item store.Item) map[string]int64 {
	if len(item.Counts) == 0 {
		return map[string]int64{countAttribute: item.Count}
	}
	named := make(map[string]int64, len(item.Counts))
	for counter, count := range item.Counts {
		named[countAttribute+strconv.Itoa(counter)] = count
	}
	return named
}

func decodeCounts(encoded attributes) (counts map[int]int64) {
	for name, value := range encoded {
		digits, found := strings.CutPrefix(name, countAttribute)
		if !found {
			continue
		}
		if counter, err := strconv.Atoi(digits); err == nil {
			if counts == nil {
				counts = make(map[int]int64, len(encoded))
			}
			counts[counter] = numberOf(value)
		}
	}
	return counts
}

func decodeItem(encoded attributes) store.Item {
	return store.Item{
		Key:      store.Key{Partition: textOf(encoded[partitionAttribute]), Sort: textOf(encoded[sortAttribute])},
		Format:   int(numberOf(encoded[formatAttribute])),
		Revision: textOf(encoded[revisionAttribute]),
		Data:     append([]byte(nil), textOf(encoded[dataAttribute])...),
		Count:    numberOf(encoded[countAttribute]),
		Counts:   decodeCounts(encoded),
		Expires:  numberOf(encoded[ExpiresAttribute]),
	}
}

func textOf(value types.AttributeValue) string {
	if member, ok := value.(*types.AttributeValueMemberS); ok {
		return member.Value
	}
	return ""
}

func numberOf(value types.AttributeValue) int64 {
	if member, ok := value.(*types.AttributeValueMemberN); ok {
		// Only whole numbers are ever stored; as a float, any spelling of one parses.
		parsed, _ := strconv.ParseFloat(member.Value, 64)
		return int64(parsed)
	}
	return 0
}
