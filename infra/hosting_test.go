package infra_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/api"
	"github.com/pyramid-daily/pyramid/internal/lambda"
	"github.com/pyramid-daily/pyramid/internal/sitebuild"
	"github.com/pyramid-daily/pyramid/internal/siteconfig"
	"github.com/pyramid-daily/pyramid/internal/testkit/infratest"
)

func hosting(t *testing.T) (template, distribution infratest.Node) {
	t.Helper()
	template = infratest.Template(t, "infra/hosting.yaml", "OriginSecretArn=OriginSecret")
	return template, template.Properties("Distribution").At("DistributionConfig")
}

func TestCloudFrontCachesPagesAndPreviews(t *testing.T) {
	_, distribution := hosting(t)
	for _, path := range []string{"/", "/api.html", "/assets/engine.wasm", "/rules", "/robots.txt"} {
		expect(t, infratest.Behaviour(distribution, path), map[string]string{"TargetOriginId": "site", "CachePolicyId": "SiteCache", "Compress": "true"})
	}
	for _, route := range api.Pages() {
		expect(t, infratest.Behaviour(distribution, route.Path), map[string]string{"TargetOriginId": "api", "CachePolicyId": "PreviewCache", "OriginRequestPolicyId": ""})
	}
}

func TestAnyOriginMayReadTheModule(t *testing.T) {
	template, distribution := hosting(t)
	for _, path := range []string{"/engine.js", "/engine.d.ts"} {
		behaviour := infratest.Behaviour(distribution, path)
		expect(t, behaviour, map[string]string{"TargetOriginId": "site", "CachePolicyId": "SiteCache", "Compress": "true"})
		policy := template.Properties(behaviour.Text("ResponseHeadersPolicyId")).At("ResponseHeadersPolicyConfig")
		expect(t, policy, map[string]string{"SecurityHeadersConfig.ContentTypeOptions.Override": "true"})
		if origins := policy.At("CorsConfig.AccessControlAllowOrigins.Items").Strings(); !slices.Equal(origins, []string{"*"}) {
			t.Errorf("%s is for the origins %q", path, origins)
		}
	}
}

func TestCloudFrontSendsCrawlersOfADatesLinkToItsPreview(t *testing.T) {
	template, distribution := hosting(t)
	if got := distribution.At("DefaultCacheBehavior.FunctionAssociations").List(); len(got) != 1 || !strings.Contains(got[0].Text("FunctionARN"), "DatePreviews") {
		t.Errorf("the site's functions are %v", got)
	}
	script := template.Properties("DatePreviews").Text("FunctionCode") + `
		for (const [uri, value, headers] of [["/", "2026-12-25", {}], ["/", "2026-12-25", {"sec-fetch-dest": {}}], ["/", "//x", {}], ["/", "", {}], ["/rules", "2026-12-25", {}]]) {
			const answer = handler({request: {uri, headers, querystring: value ? {date: {value}} : {}}});
			console.log(answer.uri ?? answer.headers.location.value);
		}`
	if got := infratest.Run(t, exec.Command("node", "-e", script)); got != "/c/daily-2026-12-25\n/\n/\n/\n/rules\n" {
		t.Errorf("the requests lead to\n%s", got)
	}
}

// CloudFront does not support If-None-Match where it forwards cookies.
func TestCheckpointsGetTheirConditionsAndNoCookies(t *testing.T) {
	template, distribution := hosting(t)
	id := infratest.Behaviour(distribution, "/api/v1/me/checkpoints/free").Text("OriginRequestPolicyId")
	policy := template.Properties(id).At("OriginRequestPolicyConfig")
	expect(t, policy, map[string]string{"CookiesConfig.CookieBehavior": "none", "HeadersConfig.HeaderBehavior": "allExcept"})
	if withheld := policy.At("HeadersConfig.Headers").Strings(); !slices.Equal(withheld, []string{"Host"}) {
		t.Errorf("the headers %q are withheld, want only Host", withheld)
	}
}

func TestCachesObeyCacheControlAndKeepNoErrors(t *testing.T) {
	template, distribution := hosting(t)
	const key = "ParametersInCacheKeyAndForwardedToOrigin."
	for id, queryStrings := range map[string]string{"ApiCache": "all", "SiteCache": "none", "PreviewCache": "whitelist"} {
		expect(t, template.Properties(id).At("CachePolicyConfig"), map[string]string{
			"MinTTL": "0", "DefaultTTL": "0",
			key + "QueryStringsConfig.QueryStringBehavior": queryStrings,
			key + "EnableAcceptEncodingBrotli":             "true",
		})
	}
	// Without it, a picture's new address would be answered with the old picture.
	if inKey := template.Properties("PreviewCache").At("CachePolicyConfig." + key + "QueryStringsConfig.QueryStrings").Strings(); !slices.Equal(inKey, []string{"v", "utc"}) {
		t.Errorf("a preview is cached by %q, want v and utc", inKey)
	}
	var uncached []string
	for _, response := range distribution.At("CustomErrorResponses").List() {
		// An error page would also replace the API's problems.
		expect(t, response, map[string]string{"ErrorCachingMinTTL": "0", "ResponsePagePath": ""})
		uncached = append(uncached, response.Text("ErrorCode"))
	}
	if want := strings.Fields("400 403 404 405 414 500 501 502 503 504"); !slices.Equal(uncached, want) {
		t.Errorf("caching is off for %v, want %v", uncached, want)
	}
}

func TestCloudFrontProvesItselfWithThePlayersSecret(t *testing.T) {
	_, distribution := hosting(t)
	expect(t, infratest.Template(t, "template.yaml").Properties("Hosting"), map[string]string{"Parameters.OriginSecretArn": "OriginSecret"})
	expect(t, distribution.At("Origins").List()[1].At("OriginCustomHeaders").List()[0], map[string]string{
		"HeaderName":  lambda.OriginHeader,
		"HeaderValue": "{{resolve:secretsmanager:" + infratest.Functions(t)["players"].Env["PYRAMID_ORIGIN_SECRET_ARN"] + "}}",
	})
}

func TestSecurityHeadersAreTheLocalServers(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "index.html"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	built, err := sitebuild.Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	site, err := built.Handler(siteconfig.Config{})
	if err != nil {
		t.Fatal(err)
	}

	template, distribution := hosting(t)
	for _, path := range []string{"/", "/embed", "/embed.html", "/embed.js", "/embed/", "/r/1"} {
		local := httptest.NewRecorder()
		site.ServeHTTP(local, httptest.NewRequest(http.MethodGet, path, nil))
		policy := template.Properties(infratest.Behaviour(distribution, path).Text("ResponseHeadersPolicyId")).At("ResponseHeadersPolicyConfig")
		expect(t, policy.At("SecurityHeadersConfig"), map[string]string{
			"ContentSecurityPolicy.ContentSecurityPolicy": local.Header().Get("Content-Security-Policy"),
			"ContentTypeOptions.Override":                 "true",
			"FrameOptions.FrameOption":                    local.Header().Get("X-Frame-Options"),
			"ReferrerPolicy.ReferrerPolicy":               local.Header().Get("Referrer-Policy"),
		})
		for _, header := range policy.At("CustomHeadersConfig.Items").List() {
			expect(t, header, map[string]string{"Value": local.Header().Get(header.Text("Header"))})
		}
	}
	for _, behaviour := range distribution.At("CacheBehaviors").List() {
		if !slices.Contains([]string{"/engine.*", sitebuild.EmbedPath}, behaviour.Text("PathPattern")) {
			expect(t, behaviour, map[string]string{"ResponseHeadersPolicyId": "SecurityHeaders"})
		}
	}
}

func TestCloudFrontLetsOnlyTheEmbedBeFramed(t *testing.T) {
	template, distribution := hosting(t)
	var framed []string
	for _, behaviour := range append(distribution.At("CacheBehaviors").List(), distribution.At("DefaultCacheBehavior")) {
		headers := template.Properties(behaviour.Text("ResponseHeadersPolicyId")).At("ResponseHeadersPolicyConfig.SecurityHeadersConfig")
		policy := headers.Text("ContentSecurityPolicy.ContentSecurityPolicy")
		if !strings.HasSuffix(policy, "frame-ancestors 'none'") || headers.Text("FrameOptions.FrameOption") != "DENY" {
			framed = append(framed, behaviour.Text("PathPattern"))
		}
	}
	if !slices.Equal(framed, []string{sitebuild.EmbedPath}) {
		t.Errorf("%q may be framed", framed)
	}
	expect(t, infratest.Behaviour(distribution, sitebuild.EmbedPath), map[string]string{"TargetOriginId": "site", "CachePolicyId": "SiteCache"})
}
