package sitebuild

import "net/http"

// EmbedPath is the only page that other sites may frame. It has no account screens.
const EmbedPath = "/embed"

// bundleEmbed builds that page, and embed.js, whose element frames it. The page shares
// no chunk with the site's own, which so pays nothing for it.
func (b *builder) bundleEmbed(constants map[string]any) error {
	if err := b.bundlePage("embed.html", constants); err != nil {
		return err
	}
	options := b.options(nil, sourceDir+"/element.ts")
	options.EntryNames = "embed"
	_, err := b.bundle(options)
	return err
}

// allowFraming names no ancestors, since "*" would leave out a page that is opened from a file.
func allowFraming(header http.Header) {
	header.Set("Content-Security-Policy", ownFilesOnly)
	header.Del("X-Frame-Options")
}
