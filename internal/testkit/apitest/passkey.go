package apitest

import (
	"crypto/ecdh"
	"crypto/rand"
	"crypto/x509"
	"encoding/json"
	"net/http"
	"net/url"

	"github.com/descope/virtualwebauthn"
)

// Passkey is a passkey in a software authenticator.
type Passkey struct {
	// Site is where the browser believes that it is.
	Site          virtualwebauthn.RelyingParty
	Authenticator virtualwebauthn.Authenticator
	Credential    virtualwebauthn.Credential
}

// MakePasskey begins adding a passkey on the site at publicURL, and returns it
// with the body for POST /me/passkeys.
func (c Client) MakePasskey(publicURL string) (Passkey, Object) {
	c.t.Helper()
	site, err := url.Parse(publicURL)
	if err != nil {
		c.t.Fatal(err)
	}
	options, err := virtualwebauthn.ParseAttestationOptions(string(c.Post("/me/passkeys/options", nil).Want(http.StatusOK).Body))
	if err != nil {
		c.t.Fatal(err)
	}
	passkey := Passkey{
		Site:          virtualwebauthn.RelyingParty{ID: site.Hostname(), Origin: publicURL},
		Authenticator: virtualwebauthn.NewAuthenticatorWithOptions(virtualwebauthn.AuthenticatorOptions{UserHandle: []byte(options.UserID)}),
		Credential:    c.newCredential(),
	}
	answer := virtualwebauthn.CreateAttestationResponse(passkey.Site, passkey.Authenticator, passkey.Credential, *options)
	return passkey, Object{"passkey": json.RawMessage(answer)}
}

// newCredential avoids keys whose coordinates start with a zero byte, which
// virtualwebauthn drops and real authenticators keep.
func (c Client) newCredential() virtualwebauthn.Credential {
	key, err := ecdh.P256().GenerateKey(rand.Reader)
	if err != nil {
		c.t.Fatal(err)
	}
	if point := key.PublicKey().Bytes(); point[1] == 0 || point[33] == 0 {
		return c.newCredential()
	}
	encoded, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		c.t.Fatal(err)
	}
	return virtualwebauthn.NewCredentialWithImportedKey(virtualwebauthn.KeyTypeEC2, encoded)
}

// OfferPasskey begins signing in, and returns the body for POST /tokens.
func (c Client) OfferPasskey(passkey Passkey) Object {
	c.t.Helper()
	options, err := virtualwebauthn.ParseAssertionOptions(string(c.Post("/tokens/options", nil).Want(http.StatusOK).Body))
	if err != nil {
		c.t.Fatal(err)
	}
	answer := virtualwebauthn.CreateAssertionResponse(passkey.Site, passkey.Authenticator, passkey.Credential, *options)
	return Object{"passkey": json.RawMessage(answer)}
}
