// These tests hold the templates to the code. cfn-lint holds them to AWS's schemas.
package infra_test

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pyramid-daily/pyramid/internal/challenge"
	"github.com/pyramid-daily/pyramid/internal/store/dynamo"
	"github.com/pyramid-daily/pyramid/internal/testkit/infratest"
)

// expect checks the text at each path.
func expect(t *testing.T, node infratest.Node, texts map[string]string) {
	t.Helper()
	for path, want := range texts {
		if got := node.Text(path); got != want {
			t.Errorf("%s is %q, want %q", path, got, want)
		}
	}
}

// resources returns the properties of those of one type, by logical id.
func resources(template infratest.Node, kind string) map[string]infratest.Node {
	found := map[string]infratest.Node{}
	for id, resource := range template.At("Resources").Map() {
		if resource.Text("Type") == kind {
			found[id] = resource.At("Properties")
		}
	}
	return found
}

func TestEachFunctionHasAMain(t *testing.T) {
	functions := infratest.Functions(t)
	mains, _ := filepath.Glob("../functions/*/main.go")
	for _, main := range mains {
		if name := filepath.Base(filepath.Dir(main)); !functions[name].Exists() {
			t.Errorf("the template has no function for %s", main)
		}
	}
	if len(mains) != len(functions) {
		t.Errorf("%d functions in the template, for %v", len(functions), mains)
	}
	expect(t, functions["prepare"].Node, map[string]string{"Events.Hourly.Type": "Schedule"})
}

func TestTableIsTheCodes(t *testing.T) {
	template, schema := infratest.Template(t, "template.yaml"), dynamo.Schema("")
	table := template.Properties("Table")
	var got, want []string
	for _, key := range table.At("KeySchema").List() {
		got = append(got, key.Text("AttributeName")+" "+key.Text("KeyType"))
	}
	for _, attribute := range table.At("AttributeDefinitions").List() {
		got = append(got, attribute.Text("AttributeName")+" "+attribute.Text("AttributeType"))
	}
	for _, key := range schema.KeySchema {
		want = append(want, fmt.Sprint(*key.AttributeName, " ", key.KeyType))
	}
	for _, attribute := range schema.AttributeDefinitions {
		want = append(want, fmt.Sprint(*attribute.AttributeName, " ", attribute.AttributeType))
	}
	if !slices.Equal(got, want) || len(table.At("GlobalSecondaryIndexes").List()) != len(schema.GlobalSecondaryIndexes) {
		t.Errorf("the table has %q, want %q and the same indexes", got, want)
	}
	expect(t, table, map[string]string{
		"BillingMode":                                                 string(schema.BillingMode),
		"TimeToLiveSpecification.AttributeName":                       dynamo.ExpiresAttribute,
		"TimeToLiveSpecification.Enabled":                             "true",
		"PointInTimeRecoverySpecification.PointInTimeRecoveryEnabled": "true",
	})
	expect(t, template.At("Resources.Table"), map[string]string{"DeletionPolicy": "Retain", "UpdateReplacePolicy": "Retain"})
}

func TestDefaultsAreTheCodes(t *testing.T) {
	expect(t, infratest.Template(t, "template.yaml").At("Parameters"), map[string]string{
		"Shards.Default":  strconv.Itoa(challenge.DefaultShards),
		"Shards.MaxValue": strconv.Itoa(challenge.MaxShards),
	})
}

func TestWarmWriteUnitsTakesOnlyWhatDynamoDBDoes(t *testing.T) {
	parameter := infratest.Template(t, "template.yaml").At("Parameters.WarmWriteUnits")
	// CloudFormation holds only a String to its pattern.
	expect(t, parameter, map[string]string{"Type": "String"})
	allowed := regexp.MustCompile(parameter.Text("AllowedPattern"))
	for text, want := range map[string]bool{
		"0": true, "4000": true, "12000": true, "100000": true,
		"": false, "1": false, "999": false, "3999": false, "00": false, "04000": false, "4000.5": false, "-4000": false,
	} {
		if allowed.MatchString(text) != want {
			t.Errorf("%q: allowed is not %t", text, want)
		}
	}
}

func TestPoliciesNameOnlyTheTableInUse(t *testing.T) {
	for _, test := range []struct{ parameter, table, arn string }{
		{"TableName=", "Table", "Table.Arn"},
		{"TableName=restored", "restored", "arn:AWS::Partition:dynamodb:AWS::Region:AWS::AccountId:table/restored"},
	} {
		for name, function := range infratest.Functions(t, test.parameter) {
			if function.Env["PYRAMID_TABLE"] != test.table || len(function.At("Policies").List()) != 1 || len(function.Statements()) == 0 {
				t.Errorf("%s uses the table %q, or has a policy that is not written out", name, function.Env["PYRAMID_TABLE"])
			}
			for _, statement := range function.Statements() {
				if !fetchesASecret(statement) {
					expect(t, statement, map[string]string{"Effect": "Allow", "Resource": test.arn})
				}
			}
		}
	}
}

func fetchesASecret(statement infratest.Node) bool {
	return slices.Equal(statement.At("Action").Strings(), []string{infratest.FetchSecret})
}

func TestAFunctionMayFetchOnlyItsOwnSecretAndItsConfigurationShowsNone(t *testing.T) {
	for name, function := range infratest.Functions(t) {
		var allowed []string
		for _, statement := range function.Statements() {
			if fetchesASecret(statement) {
				allowed = append(allowed, statement.Text("Resource"))
			}
		}
		env := function.Env
		needed := strings.Fields(env["PYRAMID_SECRET_ARN"] + " " + env["PYRAMID_ORIGIN_SECRET_ARN"] + " " + env["PYRAMID_SIGNING_SECRET_ARN"])
		if !slices.Equal(allowed, needed) {
			t.Errorf("%s needs %q, and may fetch %q", name, needed, allowed)
		}
		if env["PYRAMID_SECRET"]+env["PYRAMID_ORIGIN_SECRET"]+env["PYRAMID_SIGNING_SECRET"] != "" || strings.Contains(fmt.Sprint(env), "{{resolve") {
			t.Errorf("%s is configured with %v", name, env)
		}
	}
}

// scripts/deploy binds passkeys to this address.
func TestTheSitesAddressFollowsTheDomain(t *testing.T) {
	for given, want := range map[string]string{
		"PublicUrl=":                  "https://Hosting.Outputs.DistributionHost",
		"PublicUrl=https://a.example": "https://a.example",
		"PublicUrl=https://a.example DomainName=pyramid.example": "https://pyramid.example",
	} {
		expect(t, infratest.Template(t, "template.yaml", strings.Fields(given)...), map[string]string{"Outputs.SiteUrl.Value": want})
	}
}

func TestTheGatewaysLogIsAVendedOne(t *testing.T) {
	if name := infratest.Template(t, "template.yaml").Properties("GatewayLogs").Text("LogGroupName"); !strings.HasPrefix(name, "/aws/vendedlogs/") {
		t.Errorf("it is named %q", name)
	}
}

// GitHub runs a container's job as root with another user's home, where Firefox refuses to start.
func TestCIRunsInRootsOwnHome(t *testing.T) {
	steps := infratest.Template(t, ".github/workflows/ci.yml").At("jobs.check.steps").List()
	expect(t, steps[len(steps)-1], map[string]string{"run": ".ci/run", "env.HOME": "/root"})
}

func TestNestedStacksGetTheirParameters(t *testing.T) {
	nested := resources(infratest.Template(t, "template.yaml"), "AWS::Serverless::Application")
	if files, _ := filepath.Glob("*.yaml"); len(nested) != len(files) {
		t.Errorf("%d nested stacks for %v", len(nested), files)
	}
	for id, stack := range nested {
		given := slices.Sorted(maps.Keys(stack.At("Parameters").Map()))
		taken := slices.Sorted(maps.Keys(infratest.Template(t, stack.Text("Location")).At("Parameters").Map()))
		if !slices.Equal(given, taken) {
			t.Errorf("%s is given %v and takes %v", id, given, taken)
		}
	}
}

func TestEveryAlarmIsSent(t *testing.T) {
	monitoring := infratest.Template(t, "infra/monitoring.yaml")
	for id, alarm := range resources(monitoring, "AWS::CloudWatch::Alarm") {
		if !slices.Equal(alarm.At("AlarmActions").Strings(), []string{"Topic"}) {
			t.Errorf("%s tells nobody", id)
		}
	}
	// A schedule that never runs logs nothing, and must still raise the alarm.
	expect(t, monitoring.Properties("DealsMissing"), map[string]string{"TreatMissingData": "breaching"})
	expect(t, infratest.Functions(t, "LogLevel=WARN")["prepare"].Node, map[string]string{"LoggingConfig.ApplicationLogLevel": "INFO"})
}
