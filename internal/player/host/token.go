package host

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/pyramid-daily/pyramid/internal/problem"
)

const (
	// longestLife is how far ahead a token's exp may be.
	longestLife = time.Hour
	// fastClock is how far a host's clock may be ahead of ours.
	fastClock = 30 * time.Second

	maxTokenBytes   = 8 << 10
	maxSubjectBytes = 255
)

// WrongOrigin is the reason for refusing a page whose origin is not registered.
const WrongOrigin = "wrong_origin"

// User is whom a host's token names.
type User struct {
	Host Host
	// Subject is the host's id for them, which is never public.
	Subject string
	// Name is unchecked, and "" if the token has none.
	Name string
}

func refuse(reason, format string, args ...any) error {
	return problem.New(problem.Unauthorized, "the host's token "+format, args...).WithReason(reason)
}

// Verify checks a host's token for the site at publicURL. If a page handed it over, origin is that page's.
func (s *Service) Verify(ctx context.Context, token, publicURL string, origin *string) (User, error) {
	signer, claims, err := s.checkSignature(ctx, strings.TrimSpace(token))
	if err != nil {
		return User{}, err
	}
	// First, so that an unregistered page is never asked for a fresher token.
	if origin != nil && !signer.Allows(*origin) {
		return User{}, refuse(WrongOrigin, "came from %.300q, which is not one of the host's registered origins", *origin)
	}
	if err := checkAudience(claims, publicURL); err != nil {
		return User{}, err
	}
	if err := checkTimes(claims, s.Now()); err != nil {
		return User{}, err
	}
	subject, _ := claims.GetSubject()
	// Bytes that are not UTF-8 are read as U+FFFD, which would make one player of two users.
	if strings.TrimSpace(subject) == "" || len(subject) > maxSubjectBytes || strings.ContainsRune(subject, '\uFFFD') {
		return User{}, refuse("bad_subject", `needs the user's id as "sub": a string, not a number, of 1 to %d bytes of UTF-8`, maxSubjectBytes)
	}
	name, _ := claims["name"].(string)
	return User{signer, subject, name}, nil
}

func (s *Service) checkSignature(ctx context.Context, token string) (signer Host, _ jwt.MapClaims, _ error) {
	if len(token) > maxTokenBytes {
		return signer, nil, refuse("malformed", "is longer than %d bytes", maxTokenBytes)
	}
	claims, algorithm := jwt.MapClaims{}, jwt.SigningMethodES256.Alg()
	var keyErr error
	parsed, err := jwt.ParseWithClaims(token, claims, func(*jwt.Token) (key any, _ error) {
		issuer, _ := claims.GetIssuer()
		switch signer, keyErr = s.Find(ctx, issuer); {
		case keyErr != nil:
		case signer.ID == "":
			keyErr = refuse("unknown_host", `has an "iss" that is not the id of a registered host`)
		default:
			key, keyErr = parseKey(signer.PublicKey)
		}
		return key, keyErr
	}, jwt.WithValidMethods([]string{algorithm}), jwt.WithoutClaimsValidation())
	switch {
	case keyErr != nil:
		err = keyErr
	case errors.Is(err, jwt.ErrTokenMalformed):
		err = refuse("malformed", "is not a JWT, which has three parts in base64url with dots between them")
	case parsed.Header["alg"] != algorithm:
		err = refuse("wrong_algorithm", "must be signed with %s", algorithm)
	case err != nil:
		err = refuse("bad_signature", `has a signature that does not match the key of the host that "iss" names`)
	case parsed.Header["crit"] != nil:
		err = refuse("malformed", `has a "crit" header, and no extension is understood here`)
	}
	return signer, claims, err
}

func checkAudience(claims jwt.MapClaims, publicURL string) error {
	switch audience, _ := claims.GetAudience(); {
	case publicURL == "":
		return refuse("wrong_audience", "cannot be checked: the operator has not set this site's public URL")
	case !slices.Contains(audience, publicURL) && !slices.Contains(audience, publicURL+"/"):
		return refuse("wrong_audience", `needs this site's public URL as "aud": %s`, publicURL)
	}
	return nil
}

func checkTimes(claims jwt.MapClaims, now time.Time) error {
	expires, hasExpiry := claims["exp"].(float64)
	starts, hasStart := claims["nbf"].(float64)
	seconds := now.Unix()
	switch {
	case !hasExpiry, !hasStart && claims["nbf"] != nil:
		return refuse("malformed", `needs "exp", and any "nbf", as a number of seconds since 1970`)
	case expires <= float64(seconds):
		return refuse("expired", `has expired: "exp" must be after the server's time, %d`, seconds)
	case expires > float64(now.Add(longestLife+fastClock).Unix()):
		return refuse("too_long_lived", `lives too long: "exp" is in seconds, and at most an hour after the server's time, %d`, seconds)
	case starts > float64(now.Add(fastClock).Unix()):
		return refuse("not_yet_valid", `is not valid yet: "nbf" is after the server's time, %d`, seconds)
	}
	return nil
}
