package apitest

import (
	"crypto/ecdsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"maps"
	"net/http"
	"testing"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"

	"github.com/pyramid-daily/pyramid/internal/player/host"
)

// This file signs and checks with go-jose, which the server does not use.

// HostOrigin is that of a [Server.NewHost].
const HostOrigin = "https://portal.example"

// Host is a site that signs its own users in.
type Host struct {
	ID  string
	Key *ecdsa.PrivateKey

	api Client
	now func() time.Time
}

// NewHost registers a host at [HostOrigin].
func (s Server) NewHost(name string) Host {
	s.t.Helper()
	public, private, err := host.NewKey()
	noError(s.t, err)
	added, err := s.Services.Hosts.Add(s.t.Context(), name, []string{HostOrigin}, public)
	noError(s.t, err)
	return s.Host(added.ID, private, s.Clock.Now)
}

// Host is a host of this client's API that is registered already, and tells the time by now.
func (c Client) Host(id, privateKey string, now func() time.Time) Host {
	c.t.Helper()
	block, _ := pem.Decode([]byte(privateKey))
	if block == nil {
		c.t.Fatalf("%q is not PEM", privateKey)
		return Host{}
	}
	key, err := x509.ParsePKCS8PrivateKey(block.Bytes)
	noError(c.t, err)
	return Host{id, key.(*ecdsa.PrivateKey), c, now}
}

// Claims are those of a good token for a user, with any others in their place. One that is nil is left out.
func (h Host) Claims(subject string, others Object) Object {
	claims := Object{"iss": h.ID, "sub": subject, "aud": PublicURL, "exp": h.now().Add(5 * time.Minute).Unix()}
	maps.Copy(claims, others)
	maps.DeleteFunc(claims, func(_ string, value any) bool { return value == nil })
	return claims
}

// Token signs the [Host.Claims].
func (h Host) Token(subject string, others Object) string {
	h.api.t.Helper()
	return SignJWT(h.api.t, jose.SigningKey{Algorithm: jose.ES256, Key: h.Key}, nil, h.Claims(subject, others))
}

// SignIn returns a user's player.
func (h Host) SignIn(subject string) Client {
	h.api.t.Helper()
	return h.api.As(h.api.Post("/tokens", Object{"hostToken": h.Token(subject, nil)}).Want(http.StatusCreated))
}

// SignJWT signs any claims with any key.
func SignJWT(t testing.TB, key jose.SigningKey, options *jose.SignerOptions, claims Object) string {
	t.Helper()
	signer, err := jose.NewSigner(key, options)
	noError(t, err)
	token, err := jwt.Signed(signer).Claims(claims).Serialize()
	noError(t, err)
	return token
}

// Receipt fetches the player's receipt for a challenge.
func (c Client) Receipt(challenge string) string {
	c.t.Helper()
	return c.Get("/me/challenges/" + challenge + "/receipt").Want(http.StatusOK).Text("receipt")
}

// CheckReceipt checks a receipt against the server's keys, as a host does. It gives
// the claims as the body of a 200, and the fault as that of a 401.
func (c Client) CheckReceipt(receipt string) Reply {
	c.t.Helper()
	var keys jose.JSONWebKeySet
	noError(c.t, json.Unmarshal(c.Get("/keys").Want(http.StatusOK).Body, &keys))
	checked := Reply{Status: http.StatusOK, t: c.t, call: "checking a receipt"}
	signed, err := jose.ParseSignedCompact(receipt, []jose.SignatureAlgorithm{jose.ES256})
	if err == nil {
		checked.Body, err = signed.Verify(keys)
	}
	if err != nil {
		checked.Status, checked.Body = http.StatusUnauthorized, []byte(err.Error())
	}
	return checked
}

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
