package manifest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	"golang.org/x/text/encoding/unicode"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const (
	web     = "apiVersion: v1\nkind: Service\nmetadata:\n  name: web\n"
	webJSON = `{"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web"}}`
)

func utf16(order unicode.Endianness, mark unicode.BOMPolicy) string {
	text, _ := unicode.UTF16(order, mark).NewEncoder().String(strings.ReplaceAll("# größer\n"+web+"---\n"+web, "\n", "\r\n"))
	return text
}

// readableFiles has the number of Services named web in each.
var readableFiles = map[string]struct {
	text  string
	count int
}{
	"only a comment":           {"# nothing is enabled", 0},
	"comments and empty ones":  {"%YAML 1.1\n---\n# Source: a\n---\n\n--- # b\n" + web + "...\n---\nnull\n---\n" + web + "---", 2},
	"dashes inside a scalar":   {web + "  annotations:\n    note: |\n      ---\n      text\n", 1},
	"content after the dashes": {"--- {apiVersion: v1, kind: Service, metadata: {name: web}}", 1},
	"anchors and merges":       {web + "  labels: &l {a: b}\n  annotations:\n    <<: *l\n    a: c\n", 1},
	"JSON with tabs":           {strings.ReplaceAll(webJSON, ", ", ",\n\t"), 1},
	"JSON values in a row":     {webJSON + "\n" + webJSON, 2},
	"a JSON array":             {"[" + webJSON + "]", 1},
	"a List":                   {"apiVersion: v1\nkind: List\nitems:\n- " + webJSON + "\n- {apiVersion: v1, kind: List, items: [" + webJSON + "]}", 2},
	"an empty List":            {"apiVersion: v1\nkind: List\nitems: null", 0},
	"a typed list":             {`{"apiVersion": "v1", "kind": "ServiceList", "items": [{"metadata": {"name": "web"}}]}`, 1},
	"other kinds":              {"apiVersion: x/v1\nkind: AllowList\nitems: {a: 1}\n---\napiVersion: v1\nkind: ConfigMap\ndata: 1\n---\n" + web, 1},
	"our kinds' namesakes":     {"apiVersion: serving.knative.dev/v1\nkind: Service\n---\napiVersion: networking.k8s.io/v1\nkind: IPAddress\n", 0},
	"Helm's and kustomize's":   {"apiVersion: v2\nname: chart\n---\nreplicas: 2\nkind: {of: thing}\n---\n- op: add\n  path: /a\n- b\n---\nresources: [a.yaml]\n", 0},
	"a BOM and CRLF":           {"\ufeff" + strings.ReplaceAll(web+"---\n", "\n", "\r\n") + "\ufeff" + web, 2},
	"CR alone":                 {strings.ReplaceAll(web+"---\n"+web, "\n", "\r"), 2},
	"UTF-16 from PowerShell":   {utf16(unicode.LittleEndian, unicode.UseBOM), 2},
	"UTF-16, big-endian":       {utf16(unicode.BigEndian, unicode.UseBOM), 2},
}

var brokenFiles = map[string]string{
	web + "---\n# c\n" + web + "\tlabels: {}\n":      "line 11: found a tab",
	"apiVersion: v1\nkind: list\nitems: []\n":        `kind "list" must be spelt List`,
	"apiVersion: v1\nkind: servicelist\nitems: []\n": "must be spelt ServiceList",
	"apiVersion: v1\nkind: List\nitems: {a: 1}\n":    "must be a sequence",
	web + web: `line 5: key "apiVersion" already set`,
	web + "  labels: {{ .Values.labels | toYaml }}\n":        "helm template",
	"\n\n" + web + "  annotations: {a: true}\n":              "line 3: in the Service that starts here, metadata.annotations has a bool where a string belongs",
	web + "spec: {ports: [{port: http}]}\n":                  "spec.ports.port cannot be of type string",
	web + "spec: {type: Loadbalancer}\n":                     `spec.type is "Loadbalancer"`,
	"apiVersion: v1\nkind: Service\n":                        "line 1: the Service has no metadata.name",
	"kind: Service\nmetadata: {name: web}\n":                 "needs apiVersion: v1",
	"apiversion: v1\nkind: Service\nmetadata: {name: web}\n": "needs apiVersion: v1",
	"apiVersion: v1\nKind: Service\nmetadata: {name: web}\n": "has no kind",
	"apiVersion: v1\nkind: service\n":                        "must be spelt Service",
	"apiVersion: v1\nmetadata: {name: web}\n":                "has no kind",
	webJSON + "\n{\n\"kind\": \"Service\",,\n}":              "line 3: invalid character ','",
	"{\n\"kind\":\n\"Service\"":                              "line 3: the JSON ends too early",
	web + "spec\n---\n" + web:                                "line 5: could not find expected ':'",
	"Error: chart not found\n":                               "no Kubernetes object",
	"NAME TYPE\nweb LoadBalancer\n":                          "is not a Kubernetes object",
	"\x1f\x8b\x08\x00\x00":                                   "line 1: ",
	utf16(unicode.LittleEndian, unicode.IgnoreBOM):           "line 2: control characters are not allowed",
	utf16(unicode.BigEndian, unicode.IgnoreBOM):              "line 1: control characters are not allowed",
	strings.Repeat("[", 50) + strings.Repeat("]", 50):        "nested too deeply",
}

func TestReadsWhatPeopleHave(t *testing.T) {
	for name, file := range readableFiles {
		objects, err := readText(file.text)
		g := NewWithT(t)
		g.Expect(err).NotTo(HaveOccurred(), name)
		g.Expect(objects).To(HaveLen(file.count), name)
		for _, object := range objects {
			g.Expect(view.KeyOf(object).String()).To(Equal("Service web"), name)
		}
	}
}

func TestNamesTheFileAndLineOfAFault(t *testing.T) {
	for text, want := range brokenFiles {
		_, err := readText(text)
		NewWithT(t).Expect(err).To(MatchError(And(HavePrefix("stdin: "), ContainSubstring(want))), text)
	}
}

func TestEmptyInputIsNotOK(t *testing.T) {
	NewWithT(t).Expect(readText("")).Error().To(MatchError("the input is empty"))
}

func TestDirectories(t *testing.T) {
	g, dir := NewWithT(t), t.TempDir()
	for name, text := range map[string]string{"a.yaml": web, "b.JSON": webJSON, "README.md": "- [", "sub/c.yml": web, ".git/d.yaml": "- ["} {
		g.Expect(os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700)).To(Succeed())
		g.Expect(os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600)).To(Succeed())
	}
	g.Expect(Read(Request{Paths: []string{dir}})).To(HaveField("Objects", HaveLen(2)))
	g.Expect(Read(Request{Paths: []string{dir}, Recursive: true})).To(HaveField("Objects", HaveLen(3)))
	g.Expect(Read(Request{Paths: []string{t.TempDir()}})).Error().To(MatchError(ContainSubstring("-R also reads")))
}

type endless struct{}

func (endless) Read(buffer []byte) (int, error) { return len(buffer), nil }

func TestRefusesTooMuchBeforeParsingAny(t *testing.T) {
	g, dir := NewWithT(t), t.TempDir()
	g.Expect(Read(Request{Paths: []string{"-"}, Stdin: endless{}})).Error().To(MatchError(errTooLarge))
	for _, name := range []string{"a.yaml", "b.yaml"} {
		g.Expect(os.WriteFile(filepath.Join(dir, name), []byte("- ["), 0o600)).To(Succeed())
		g.Expect(os.Truncate(filepath.Join(dir, name), MaxMiB<<19+1)).To(Succeed())
	}
	g.Expect(Read(Request{Paths: []string{dir}})).Error().To(MatchError(errTooLarge))
}
