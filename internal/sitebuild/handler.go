package sitebuild

import (
	"bytes"
	"maps"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"
)

// ContentSecurityPolicy is the policy that any host of the site should send, but for [EmbedPath].
// It allows the site's own files and WebAssembly, and nothing inline or foreign.
const ContentSecurityPolicy = ownFilesOnly + "; frame-ancestors 'none'"

const ownFilesOnly = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; " +
	"img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; " +
	"base-uri 'none'; form-action 'self'"

var securityHeaders = map[string]string{
	"Content-Security-Policy":    ContentSecurityPolicy,
	"Cross-Origin-Opener-Policy": "same-origin",
	"Referrer-Policy":            "same-origin",
	"X-Content-Type-Options":     "nosniff",
	"X-Frame-Options":            "DENY",
}

// contentTypes is fixed here because package mime's answers vary with the system.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".json":        "application/json",
	".map":         "application/json",
	".png":         "image/png",
	".svg":         "image/svg+xml",
	".ts":          "application/typescript",
	".txt":         "text/plain; charset=utf-8",
	".wasm":        "application/wasm",
	".webmanifest": "application/manifest+json",
	".xml":         "application/xml",
}

type handler map[string]*servedFile

type servedFile struct {
	contentType, cacheControl, hash string
	content                         []byte
	encoded                         map[string]func() []byte
}

func newHandler(files fileSet) handler {
	served := handler{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if !strings.HasPrefix(name, templatesDir) {
			served.add(name, files[name])
		}
	}
	return served
}

// add takes files in order of name, so that each comes before its Brotli form.
func (h handler) add(name string, content []byte) {
	if plain := h["/"+strings.TrimSuffix(name, brotliSuffix)]; plain != nil && plain.encoded != nil {
		plain.encoded["br"] = func() []byte { return content }
		return
	}
	h["/"+name] = newServedFile(name, content)
	if short := shortAddress(name); short != "" {
		h[short] = h["/"+name]
	}
}

func newServedFile(name string, content []byte) *servedFile {
	file := &servedFile{contentType: contentTypes[path.Ext(name)], cacheControl: "no-cache", hash: contentHash(content), content: content}
	if file.contentType == "" {
		file.contentType = "application/octet-stream"
	}
	if strings.HasPrefix(name, assetsDir+"/") {
		file.cacheControl = "public, max-age=31536000, immutable"
	}
	if path.Ext(name) != ".png" {
		file.encoded = lazyEncodings(content)
	}
	return file
}

// SetSecurityHeaders adds the headers that every page of the site is sent with.
func SetSecurityHeaders(header http.Header) {
	for name, value := range securityHeaders {
		header.Set(name, value)
	}
}

func (h handler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	SetSecurityHeaders(w.Header())
	if r.URL.Path == EmbedPath {
		allowFraming(w.Header())
	}
	switch file := h[r.URL.Path]; {
	case file == nil:
		w.Header().Set("Cache-Control", "no-store")
		http.Error(w, "There is no such page.", http.StatusNotFound)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "Pages can only be read.", http.StatusMethodNotAllowed)
	default:
		if r.URL.Path == "/"+moduleFile || r.URL.Path == "/"+moduleTypesFile {
			w.Header().Set("Access-Control-Allow-Origin", "*")
		}
		file.serve(w, r)
	}
}

func (f *servedFile) serve(w http.ResponseWriter, r *http.Request) {
	content, tag := f.content, f.hash
	if encoding := chooseEncoding(r.Header.Get("Accept-Encoding")); f.encoded[encoding] != nil {
		content, tag = f.encoded[encoding](), tag+"-"+encoding
		w.Header().Set("Content-Encoding", encoding)
	}
	w.Header().Set("Content-Type", f.contentType)
	w.Header().Set("Cache-Control", f.cacheControl)
	w.Header().Set("Vary", "Accept-Encoding")
	w.Header().Set("ETag", strconv.Quote(tag))
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
}
