package plugin

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/manifest"
)

// serveCluster answers lists from a file of objects, and gives the flag that points at it. Unlike a
// real cluster it has fixed names and times, which exact output needs.
func serveCluster(t *testing.T) string {
	return serveObjects(t, clusterObjects(t), "")
}

func clusterObjects(t *testing.T) []view.Object {
	files, err := manifest.Read(manifest.Request{Paths: []string{"testdata/cluster.yaml"}})
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	return files.Objects
}

// serveObjects lets one kind be listed only in the namespace shop, as a tenant's role would.
func serveObjects(t *testing.T, objects []view.Object, restricted view.Kind) string {
	server := httptest.NewServer(listing(objects, restricted))
	t.Cleanup(server.Close)
	return kubeconfig(t, server.URL)
}

func listing(objects []view.Object, restricted view.Kind) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		kinds := cluster.Kinds()
		at := slices.IndexFunc(kinds, func(kind view.Kind) bool { return cluster.ResourceOf(kind).Resource == path.Base(r.URL.Path) })
		if at < 0 || kinds[at] == restricted && !strings.Contains(r.URL.Path, "/namespaces/shop/") {
			w.WriteHeader(http.StatusForbidden)
			return
		}
		kind := kinds[at]
		items, _ := json.Marshal(slices.DeleteFunc(slices.Clone(objects), func(object view.Object) bool {
			event, isEvent := object.(*corev1.Event)
			return view.KeyOf(object).Kind != kind ||
				strings.Contains(r.URL.Path, "/namespaces/") && !strings.Contains(r.URL.Path, "/namespaces/"+object.GetNamespace()+"/") ||
				isEvent && r.FormValue("fieldSelector") != "involvedObject.kind="+event.InvolvedObject.Kind
		}))
		w.Header().Set("Content-Type", "application/json")
		fmt.Fprintf(w, `{"apiVersion":%q,"kind":"%sList","items":%s}`, cluster.ResourceOf(kind).GroupVersion(), kind, items)
	}
}

func TestRequestsDoNotGrowWithServicesAndAskForNoSecret(t *testing.T) {
	requestsAt := func(services int) []string {
		objects := clusterObjects(t)
		for i := range services {
			copied := named[*corev1.Service](objects, "blog").DeepCopy()
			copied.Name, copied.Namespace = "copy", fmt.Sprint("team-", i)
			objects = append(objects, copied)
		}
		paths := make(chan string, 1000)
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			paths <- r.URL.Path
			listing(objects, "")(w, r)
		}))
		run("", "kubectl-ipclaim", kubeconfig(t, server.URL), "why-refused", "-A")
		server.Close()
		close(paths)
		var all []string
		for path := range paths {
			all = append(all, path)
		}
		return all
	}
	NewWithT(t).Expect(requestsAt(200)).To(And(ConsistOf(requestsAt(1)), ContainElement(HaveSuffix("/daemonsets")), Not(ContainElement(ContainSubstring("secrets")))))
}

func kubeconfig(t testing.TB, server string) string {
	file := filepath.Join(t.TempDir(), "kubeconfig")
	config := "current-context: c\ncontexts: [{name: c, context: {cluster: c, namespace: shop}}]\nclusters: [{name: c, cluster: {server: '" + server + "'}}]"
	NewWithT(t).Expect(os.WriteFile(file, []byte(config), 0o600)).To(Succeed())
	return "--kubeconfig=" + file
}

type result struct {
	Stdout, Stderr string
	Code           int
}

func run(stdin string, argv ...string) result {
	streams, in, stdout, stderr := genericiooptions.NewTestIOStreams()
	in.WriteString(stdin)
	code := Run(context.Background(), argv, streams, func() time.Time { return time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC) })
	return result{stdout.String(), stderr.String(), code}
}
