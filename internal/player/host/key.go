package host

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"strings"
)

// NewKey makes a host's pair of keys, as PEM. The private one is PKCS #8.
func NewKey() (public, private string, _ error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return "", "", err
	}
	der, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return "", "", err
	}
	public, err = encodeKey(&key.PublicKey)
	return public, string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})), err
}

// TidyKey returns the public key in a text, and nothing else that the text holds.
func TidyKey(text string) (string, error) {
	key, err := parseKey(text)
	if err != nil {
		return "", err
	}
	return encodeKey(key)
}

func encodeKey(key *ecdsa.PublicKey) (string, error) {
	der, err := x509.MarshalPKIXPublicKey(key)
	return string(pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: der})), err
}

func parseKey(text string) (*ecdsa.PublicKey, error) {
	if strings.Contains(text, "PRIVATE KEY") {
		return nil, errors.New("that is a private key, which only its host should have. This gives the public one: openssl pkey -pubout -in FILE")
	}
	block, _ := pem.Decode([]byte(strings.TrimSpace(text)))
	if block == nil || block.Type != "PUBLIC KEY" {
		return nil, errors.New("that is not a whole public key as PEM, which starts with a line -----BEGIN PUBLIC KEY-----")
	}
	parsed, _ := x509.ParsePKIXPublicKey(block.Bytes)
	if key, isEC := parsed.(*ecdsa.PublicKey); isEC && key.Curve == elliptic.P256() {
		return key, nil
	}
	return nil, errors.New("that is not a key on the curve P-256, which ES256 needs")
}
