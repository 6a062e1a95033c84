package sitebuild

import (
	"bytes"
	"encoding/json"
	htmltemplate "html/template"
	"maps"
	"path"
	"strings"
	"text/template"

	"github.com/pyramid-daily/pyramid/internal/picture"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
)

// Building needs Go, and an operator may have only a built site. So each file that
// shows their configuration is also kept as a template, and can be filled in again.
const (
	// templatesDir is never served.
	templatesDir = "templates/"
	recordFile   = templatesDir + "site.json"
	workerFile   = "sw.js"
	pictureFile  = "preview.png"
)

// record says how a site was built, and how it was last configured.
type record struct {
	// Release is that of the sources, as it stands in the templates.
	Release string            `json:"release,omitempty"`
	Config  siteconfig.Config `json:"config"`
}

// record is blank for a site that has no templates.
func (f fileSet) record() (built record) {
	_ = json.Unmarshal(f[recordFile], &built)
	return built
}

// keepTemplates makes templates of the files that hold an action, and of the
// service worker, which holds the release.
func (f fileSet) keepTemplates(release string) {
	for name, content := range maps.Clone(f) {
		if name == workerFile || path.Dir(name) == "." && path.Ext(name) != ".png" && bytes.Contains(content, []byte("{{")) {
			f[templatesDir+name] = content
		}
	}
	f[recordFile], _ = json.Marshal(record{Release: release})
}

// configured fills in the templates. A setting that is not given stays as it was.
func (f fileSet) configured(given siteconfig.Config) (fileSet, error) {
	built := f.record()
	config := built.Config.With(given)
	if f[recordFile] == nil || config == built.Config {
		return f, nil
	}
	site := maps.Clone(f)
	site[recordFile], _ = json.Marshal(record{built.Release, config})
	// Browsers keep a release's pages until there is another, so a new configuration is one.
	release := contentHash(site[recordFile])
	brand := site.addBrand(config)
	for source, content := range f {
		name, isTemplate := strings.CutPrefix(source, templatesDir)
		if !isTemplate || source == recordFile {
			continue
		}
		filled, err := fillIn(name, content, brand)
		if err != nil {
			return nil, err
		}
		if built.Release != "" {
			filled = bytes.ReplaceAll(filled, []byte(built.Release), []byte(release))
		}
		site[name] = filled
		if len(bytes.TrimSpace(filled)) == 0 {
			delete(site, name)
		}
	}
	site[pictureFile] = picture.FrontPage(config).PNG()
	return site, nil
}

func fillIn(name string, content []byte, config branded) ([]byte, error) {
	var filled bytes.Buffer
	switch path.Ext(name) {
	case ".js":
		return config.keptOffline(content), nil
	case ".html":
		page, err := htmltemplate.New(name).Parse(string(content))
		if err != nil {
			return nil, err
		}
		err = page.Execute(&filled, config)
		return filled.Bytes(), err
	}
	toJSON := func(text string) (string, error) {
		quoted, err := json.Marshal(text)
		return string(quoted), err
	}
	file, err := template.New(name).Funcs(template.FuncMap{"json": toJSON}).Parse(string(content))
	if err != nil {
		return nil, err
	}
	err = file.Execute(&filled, config)
	return filled.Bytes(), err
}
