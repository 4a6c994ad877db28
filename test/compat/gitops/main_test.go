package gitops

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

var stack *harness.Stack

func TestMain(m *testing.M) {
	os.Exit(harness.Main(m, &stack, harness.Options{}))
}

// manifests has a claim of the case's class, and a Service that names it.
func manifests(c *harness.Case, revision string) (claim, service string) {
	return fmt.Sprintf("{apiVersion: %s, kind: IPAddressClaim, metadata: {name: web, namespace: %s}, spec: {className: %[2]s}}", v1alpha1.GroupVersion, c.Name),
		fmt.Sprintf("{apiVersion: v1, kind: Service, metadata: {name: web, namespace: %s, labels: {revision: %q}, annotations: {%s: web}}, spec: {type: LoadBalancer, ports: [{port: 80}]}}",
			c.Name, revision, v1alpha1.ClaimAnnotation)
}

func decode(c *harness.Case, text string) *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	c.Expect(yaml.Unmarshal([]byte(text), object)).To(Succeed())
	return object
}

func liveClaim(c *harness.Case) *unstructured.Unstructured {
	return decode(c, c.Kubectl("", "get", "ipclaim", "web", "-o=json"))
}

func readExample[T any](c *harness.Case, name string) (example T) {
	text, err := os.ReadFile(filepath.Join(sandbox.Root(), "docs", "examples", name))
	c.Expect(err).NotTo(HaveOccurred())
	c.Expect(yaml.UnmarshalStrict(text, &example)).To(Succeed())
	return example
}
