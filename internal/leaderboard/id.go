package leaderboard

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base32"
	"strings"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/problem"
	"github.com/pyramid-daily/pyramid/internal/randomcode"
)

// A result's id is its challenge's, "-", and an ending that names its sender. So
// it leads to the result's key with no index, and a merge does not change it.
//
// A plain ending is the sender's id, and the result's secret if it has one. An
// unnamed player's is a mask: their id encrypted under the challenge's salt. It
// differs on every board, and nobody outside can tell whose it is, or make one.

var maskEncoding = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").WithPadding(base32.NoPadding)

func maskCipher(c challenge.Challenge) cipher.Block {
	key := sha256.Sum256([]byte(c.Salt))
	block, _ := aes.NewCipher(key[:]) // It fails only for a key of another length.
	return block
}

// mask encrypts a player's id, which is one block long.
func mask(c challenge.Challenge, playerID string) string {
	var block [aes.BlockSize]byte
	copy(block[:], playerID)
	maskCipher(c).Encrypt(block[:], block[:])
	return maskEncoding.EncodeToString(block[:])
}

func unmask(c challenge.Challenge, masked string) (playerID string, ok bool) {
	block, err := maskEncoding.DecodeString(masked)
	if err != nil || len(block) != aes.BlockSize {
		return "", false
	}
	maskCipher(c).Decrypt(block, block)
	return string(block), randomcode.IsID(string(block))
}

func idWithEnding(c challenge.Challenge, ending string) string { return c.ID.String() + "-" + ending }

// resultID is an id that has been read.
type resultID struct {
	sender, secret string
	masked         bool
}

func parseEnding(c challenge.Challenge, ending string) (_ resultID, ok bool) {
	// A secret has the form of a player's id, and so its length.
	switch half := len(ending) / 2; {
	case randomcode.IsID(ending):
		return resultID{sender: ending}, true
	case randomcode.IsID(ending[:half]) && randomcode.IsID(ending[half:]):
		return resultID{sender: ending[:half], secret: ending[half:]}, true
	}
	sender, ok := unmask(c, ending)
	return resultID{sender: sender, masked: true}, ok
}

// splitID parts an id at its last dash.
func splitID(text string) (challengeID, ending string) {
	dash := strings.LastIndexByte(text, '-')
	return text[:max(dash, 0)], text[dash+1:]
}

// opens reports whether the id has what it takes to see a result.
func (id resultID) opens(result storedResult) bool {
	return id.masked || result.Secret == "" || subtle.ConstantTimeCompare([]byte(id.secret), []byte(result.Secret)) == 1
}

// noSuchResult is the one refusal for a result's id, whatever is wrong with it.
func noSuchResult(id string) error {
	return problem.New(problem.NotFound, "there is no result %.60q", id)
}
