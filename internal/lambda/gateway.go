package lambda

import (
	"context"
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/aws/aws-lambda-go/events"
	"github.com/awslabs/aws-lambda-go-api-proxy/httpadapter"
)

const (
	// OriginHeader carries the secret that proves a request came through
	// CloudFront, which overwrites a viewer's header of the same name.
	OriginHeader = "X-Pyramid-Origin"
	// ViewerHeader is where CloudFront puts the viewer's address and port.
	ViewerHeader = "CloudFront-Viewer-Address"
)

type (
	event = events.APIGatewayV2HTTPRequest
	reply = events.APIGatewayV2HTTPResponse
)

// gateway answers an HTTP API's events with a handler. A request's RemoteAddr
// is the client's address.
func gateway(handler http.Handler, originSecret string) func(context.Context, event) (reply, error) {
	adapter := httpadapter.NewV2(handler)
	return func(ctx context.Context, call event) (reply, error) {
		call.RequestContext.HTTP.SourceIP = clientAddress(call, originSecret)
		call.RawPath = escapedPath(call.RawPath)
		return adapter.ProxyWithContext(ctx, call)
	}
}

// clientAddress believes CloudFront's word, and nobody else's: the gateway can
// be called directly, with any headers.
func clientAddress(call event, originSecret string) string {
	proof := header(call, OriginHeader)
	if originSecret != "" && subtle.ConstantTimeCompare([]byte(proof), []byte(originSecret)) == 1 {
		// The port follows the last colon, even after an IPv6 address without brackets.
		viewer := header(call, ViewerHeader)
		host := viewer[:max(strings.LastIndexByte(viewer, ':'), 0)]
		if address, err := netip.ParseAddr(strings.Trim(host, "[]")); err == nil {
			return address.String()
		}
	}
	return call.RequestContext.HTTP.SourceIP
}

// header ignores case, because the gateway lowers it and sam local does not.
func header(call event, name string) string {
	for key, value := range call.Headers {
		if strings.EqualFold(key, name) {
			return value
		}
	}
	return ""
}

// escapedPath makes a path safe to parse. It may arrive decoded, and a bare %
// would fail the invocation instead of getting a refusal.
func escapedPath(raw string) string {
	path, err := url.PathUnescape(raw)
	if err != nil {
		path = raw
	}
	return (&url.URL{Path: path, RawPath: raw}).EscapedPath()
}
