package reference

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
)

const descriptionFile = "../../api/openapi.yaml"

func page(t *testing.T) string {
	t.Helper()
	source, sourceErr := os.ReadFile("../../../site/pages/api.html")
	description, descriptionErr := os.ReadFile(descriptionFile)
	filled, err := Fill(source, description)
	if sourceErr != nil || descriptionErr != nil || err != nil {
		t.Fatal(sourceErr, descriptionErr, err)
	}
	return string(filled)
}

func want(t *testing.T, text, pattern string) {
	t.Helper()
	if !regexp.MustCompile(pattern).MatchString(text) {
		t.Errorf("nothing matches %s", pattern)
	}
}

func TestEveryRouteTypeAndErrorIsDescribed(t *testing.T) {
	text := page(t)
	api, err := openapi3.NewLoader().LoadFromFile(descriptionFile)
	if err != nil {
		t.Fatal(err)
	}
	for _, item := range api.Paths.Map() {
		for _, operation := range item.Operations() {
			want(t, text, `<article id="`+operation.OperationID+`" class="route">`)
		}
	}
	for name := range api.Components.Schemas {
		want(t, text, `<article id="type-`+name+`"`)
	}
	// A code's meaning comes from x-meanings, beside the list of codes.
	for _, code := range api.Components.Schemas["Problem"].Value.Properties["code"].Value.Enum {
		want(t, text, `<b>`+code.(string)+`</b> [45]\d\d</p><p class="notes">[^<]`)
	}
	want(t, text, `(?s)id="saveCheckpoint".*?Needs a token.*?slot.*?If-Match.*?deal.*?assisted.*?201`)
	for _, link := range regexp.MustCompile(`href="#(.*?)"`).FindAllStringSubmatch(text, -1) {
		if !strings.Contains(text, ` id="`+link[1]+`"`) {
			t.Errorf("the link to #%s is broken", link[1])
		}
	}
}

func TestAnExampleExplainsEachOfItsVariables(t *testing.T) {
	text := page(t)
	want(t, text, `/api/v1/deals/617"`)
	for article := range strings.SplitSeq(text, "<article") {
		command, rest, _ := strings.Cut(article, "</pre>")
		for _, variable := range regexp.MustCompile(`\$[A-Z_]+`).FindAllString(command, -1) {
			want(t, rest, `First set .*<code>\`+variable+`</code> to `)
		}
	}
}

func TestADescriptionStaysText(t *testing.T) {
	if got, want := inline("`<b>` {{.Name}} & co"), "<code>&lt;b&gt;</code> {&#123;.Name}} &amp; co"; string(got) != want {
		t.Errorf("got %s", got)
	}
}
