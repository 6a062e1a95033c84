package sitebuild

import (
	"bytes"
	"fmt"

	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

// brandMark stands first among the service worker's files, for those that only a configuration can name.
const brandMark = "BRAND_FILES"

// branded is what the templates are filled in with.
type branded struct {
	siteconfig.Config
	// LogoFile and AccentFile are "" on a site that has no logo, or no accent.
	LogoFile, AccentFile string
}

// addBrand adds the operator's logo and colours. The site's own style sheets say where each colour goes.
func (f fileSet) addBrand(config siteconfig.Config) branded {
	add := func(pattern string, content []byte) string {
		name := assetsDir + "/" + fmt.Sprintf(pattern, contentHash(content))
		f[name] = content
		return name
	}
	brand := branded{Config: config}
	if logo := config.LogoPNG(); logo != nil {
		brand.LogoFile = add("logo-%s.png", logo)
	}
	if p := config.Palette(); p != nil {
		brand.AccentFile = add("accent-%s.css", fmt.Appendf(nil,
			":root{--brand-deep:%s;--brand-bright:%s;--brand-deep-tint:%s;--brand-bright-tint:%s}\n", p.Deep, p.Bright, p.DeepTint, p.BrightTint))
	}
	return brand
}

// keptOffline puts the brand's files in the service worker's list.
func (b branded) keptOffline(worker []byte) []byte {
	var names []byte
	for _, name := range []string{b.LogoFile, b.AccentFile} {
		if name != "" {
			names = fmt.Appendf(names, "%q,", name)
		}
	}
	return bytes.ReplaceAll(worker, fmt.Appendf(nil, "%q,", brandMark), names)
}
