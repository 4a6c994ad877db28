package plugin

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const (
	lanPool    = "apiVersion: metallb.io/v1beta1\nkind: IPAddressPool\nmetadata: {name: lan, namespace: metallb-system}\nspec: {addresses: [192.0.2.10-192.0.2.19]}\n"
	webService = "apiVersion: v1\nkind: Service\nmetadata: {name: web, namespace: shop}\nspec: {type: LoadBalancer, ports: [{port: 80}]}\n"
)

type repository map[string]string

// enter writes the files, and makes their directory the current one.
func (r repository) enter(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range r {
		NewWithT(t).Expect(errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o600))).To(Succeed())
	}
}

func pinnedTo(ip string) string {
	return strings.Replace(webService, "shop}", "shop, annotations: {metallb.io/loadBalancerIPs: '"+ip+"'}}", 1)
}

func release(name, values string) string {
	return "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: " + name + "}\nspec: {values: {" + values + "}}"
}

func offline(line string) result {
	return run("", append([]string{"kubectl-ipclaim", "why-refused", "--offline"}, strings.Fields(line)...)...)
}

func TestARepositoryIsReadAsItIs(t *testing.T) {
	overlay := repository{
		"base/kustomization.yaml": "resources: [pool.yaml, web.yaml]", "base/pool.yaml": lanPool, "base/web.yaml": pinnedTo("10.0.0.1"),
		"prod/kustomization.yaml": "resources: [../base]\npatches: [{path: pin.yaml}]",
		"prod/pin.yaml":           "apiVersion: v1\nkind: Service\nmetadata: {name: web, namespace: shop, annotations: {metallb.io/loadBalancerIPs: 192.0.2.15}}",
	}
	for name, test := range map[string]struct {
		files      repository
		line, says string
		code       int
	}{
		"a chart":                         {repository{"a.yaml": lanPool, "c/Chart.yaml": "name: c", "c/templates/s.yaml": "kind: Service\n{{ end }}"}, "-R -f .", "c: it is a Helm chart", 0},
		"a loose template":                {repository{"a.yaml": lanPool, "s.yaml": webService + "{{- if .x }}"}, "-f .", "s.yaml: it is a template", 0},
		"another kind, broken":            {repository{"a.yaml": lanPool, "b.yaml": "kind: Certificate\nspec: *gone"}, "-f .", "b.yaml: it cannot be read", 0},
		"the same, named":                 {repository{"b.yaml": "kind: Certificate\nspec: *gone"}, "-f b.yaml", "b.yaml", 1},
		"our kind, broken":                {repository{"a.yaml": lanPool, "b.yaml": webService + "status: *gone"}, "-f .", "b.yaml", 1},
		"a pool with a variable":          {repository{"a.yaml": strings.Replace(lanPool, "192.0.2.10-192.0.2.19", "'${RANGE}'", 1), "b.yaml": webService}, "-f .", "variable ${RANGE}", 4},
		"a pin with a variable":           {repository{"a.yaml": lanPool, "b.yaml": pinnedTo("${IP}")}, "-f .", "variable ${IP}", 0},
		"a HelmRelease":                   {repository{"a.yaml": lanPool, "b.yaml": release("r", "")}, "-f .", "b.yaml: its HelmRelease is not rendered", 0},
		"a chart that makes pools":        {repository{"a.yaml": lanPool, "b.yaml": pinnedTo("10.0.0.1"), "c.yaml": release("metallb", "pools: [10.0.0.0/8]")}, "-f .", "may define the IPAddressPool", 4},
		"MetalLB's own chart":             {repository{"a.yaml": lanPool, "b.yaml": pinnedTo("10.0.0.1"), "c.yaml": release("metallb", "speaker: {}")}, "-f .", "PinOutsidePools", 3},
		"envsubst":                        {repository{"a.yaml": lanPool, "b.yaml": pinnedTo("$WEB_IP")}, "-f .", "variable $WEB_IP", 0},
		"Vault":                           {repository{"a.yaml": lanPool, "b.yaml": pinnedTo("<path:kv/net#ip>")}, "-f .", "has the variable", 0},
		"a broken route to a Service":     {repository{"a.yaml": lanPool, "b.yaml": "apiVersion: x/v1\nkind: HTTPRoute\nto:\n  kind: Service\n  name: *gone"}, "-f .", "b.yaml: it cannot be read", 0},
		"another load balancer's Service": {repository{"a.yaml": lanPool, "b.yaml": strings.Replace(webService, "ports:", "loadBalancerClass: tailscale, ports:", 1)}, "-f .", "OK: Pool", 0},
		"an overlay":                      {overlay, "-k prod", "would have 192.0.2.15", 0},
		"its base":                        {overlay, "-k base", "PinOutsidePools", 3},
		"an overlay without -k":           {overlay, "-R -f .", "pass it with -k", 4},
		"one object in two files":         {repository{"a.yaml": lanPool, "b.yaml": strings.Replace(lanPool, "2.19", "2.12", 1)}, "-f . --fail-on=warning", "a.yaml and b.yaml", 3},
		"the same in two files":           {repository{"a.yaml": lanPool, "b.yaml": lanPool}, "-f . --fail-on=warning", "is valid", 0},
		"the file at fault":               {repository{"a.yaml": lanPool, "b.yaml": pinnedTo("10.0.0.1")}, "-f .", "Service shop/web  (b.yaml)", 3},
	} {
		t.Run(name, func(t *testing.T) {
			test.files.enter(t)
			got := offline(test.line)
			NewWithT(t).Expect(got.Stdout + got.Stderr).To(ContainSubstring(test.says))
			NewWithT(t).Expect(got).To(HaveField("Code", test.code))
		})
	}
}

func TestOfflineFetchesNothingThatAKustomizationNames(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		fmt.Fprint(w, lanPool)
	}))
	defer server.Close()
	g := NewWithT(t)
	for _, remote := range []string{
		"resources: [web.yaml, 'URL/pool.yaml']", "resources: [web.yaml]\nbases: ['URL/org/repo.git//base?ref=v1']", "resources: [web.yaml]\ncomponents: ['git::URL/org/repo']",
		"resources: [web.yaml]\npatches: [{path: 'URL/patch.yaml'}]", "resources: [web.yaml]\nconfigMapGenerator: [{name: a, files: ['key=URL/a']}]",
		"resources: [web.yaml]\ntransformers: ['URL/t.yaml']", "resources: [web.yaml]\ncrds: ['URL/crd.json']", "resources: [web.yaml]\nopenapi: {path: 'URL/schema.json'}",
	} {
		repository{"kustomization.yaml": strings.Replace(remote, "URL", server.URL, 1), "web.yaml": webService}.enter(t)
		g.Expect(offline("-k .")).To(And(HaveField("Code", 4), HaveField("Stdout", ContainSubstring("--offline does not fetch"))), remote)
		g.Expect(requests.Load()).To(BeZero(), remote)
	}
}

func TestABundleGivesTheSameReportAndNoSharingKey(t *testing.T) {
	objects := clusterObjects(t)
	metav1.SetMetaDataAnnotation(&named[*corev1.Service](objects, "blog").ObjectMeta, metallb.SharingAnnotation, "hunter2")
	objects = append(objects, &corev1.Event{
		ObjectMeta: metav1.ObjectMeta{Namespace: "shop", Name: "keys"}, InvolvedObject: corev1.ObjectReference{Kind: "Service"}, Message: `existing sharing key "hunter2-of-another"`,
	})
	for _, restricted := range []view.Kind{"", view.KindService, view.KindAddress} {
		config := serveObjects(t, objects, restricted)
		for _, question := range []string{"svc/late", "-A", "-f testdata/shrunk.yaml", "-n blog -l tier=edge", "192.0.2.1"} {
			g, file := NewWithT(t), filepath.Join(t.TempDir(), "bundle.yaml")
			live := run("", append([]string{"kubectl-ipclaim", config, "why-refused", "--bundle", file}, strings.Fields(question)...)...)
			if restricted != "" && live.Code == 1 {
				continue // a tenant may not ask that
			}
			g.Expect(offline("-f "+file)).To(Equal(live), "%s without %s", question, restricted)
			g.Expect(os.ReadFile(file)).NotTo(ContainSubstring("hunter2"))
		}
	}
}
