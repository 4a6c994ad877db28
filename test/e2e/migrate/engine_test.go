package migrate

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestNothingIsWrittenWithoutConsent(t *testing.T) {
	l := newLegacy(stack.Case(t))
	l.Annotate(l.pool, "meta.helm.sh/release-name", "network")
	for flags, code := range map[string]int{"": 2, "--dry-run": 0, "--dry-run --yes": 0, "--dry-run=server": 0} {
		result := writesNothing(l.Case, strings.Fields(flags)...)
		l.Expect(result.Code).To(Equal(code), flags)
		l.Expect(result.Stdout).To(And(ContainSubstring("3. IPAddressClass "+l.Name), ContainSubstring("garbage collector"), ContainSubstring("Helm manages IPAddressPool")))
	}
	for _, args := range []string{"everything", "class", "--dry-run=maybe", "-o json", "pool p --class c", "pool p --size 0 --class c", "pool p --reserve 1.2.3 --class c",
		"service", "service web --all", "address nowhere --to a/b", "address 203.0.113.1 --to b", "away now"} {
		l.Expect(writesNothing(l.Case, strings.Fields(args)...).Code).To(Equal(2), args)
	}
	for _, args := range []string{"class absent", "pool absent --size 1 --class c", "service absent", "address 203.0.113.1 --to a/b"} {
		l.Expect(writesNothing(l.Case, strings.Fields(args)...).Code).To(Equal(1), args)
	}
}

// refuseClasses has the API server refuse, until the test ends, the writes of a class that fail a CEL expression.
func refuseClasses(c *harness.Case, operation, expression string) {
	policy := fmt.Sprintf(`
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: %[1]s}
spec:
  matchConstraints: {resourceRules: [{apiGroups: [local.sdn.cozystack.io], apiVersions: ["*"], operations: [%[2]s], resources: [ipaddressclasses]}]}
  validations: [{expression: %[3]q, message: classes may not change}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: %[1]s}
spec: {policyName: %[1]s, validationActions: [Deny]}`, c.Name, operation, expression)
	c.Kubectl(policy, "apply", "-f", "-")
	c.T.Cleanup(func() { c.Kubectl(policy, "delete", "-f", "-") })
}

func TestTheServerIsAskedInAServerSideDryRun(t *testing.T) {
	l := newLegacy(stack.Case(t))
	refuseClasses(l.Case, "UPDATE", "object.metadata.name != '"+l.Name+"' || object.spec == oldObject.spec")
	l.Eventually(func() harness.Result { return writesNothing(l.Case, "--dry-run=server") }).
		Should(And(HaveField("Code", 3), HaveField("Stdout", ContainSubstring("classes may not change"))))
}

func TestTheManifestsAndTheBackupCanBeApplied(t *testing.T) {
	l := newLegacy(stack.Case(t))
	manifests := writesNothing(l.Case, "-o", "yaml")
	l.Expect(manifests.Code).To(BeZero())
	l.Expect(manifests.Stdout).To(And(HavePrefix("# Applying these manifests is not enough"), ContainSubstring("eth1"), ContainSubstring("pool: "+l.pool.Name),
		Not(MatchRegexp("ownerReferences|resourceVersion|managedFields|status"))))
	l.MustRun(manifests.Stdout, "kubectl", "apply", "--dry-run=server", "-f", "-")

	backup := filepath.Join(t.TempDir(), "before.yaml")
	l.Expect(writesNothing(l.Case, "--yes", "--backup", filepath.Join(backup, "not-a-folder")).Code).To(Equal(1))
	stepByStep(l.Case, "--backup", backup)
	l.Expect(backup + ".1").To(BeARegularFile())
	l.MustRun("", "kubectl", "apply", "-f", backup)
	l.Expect(l.parameters()).To(ContainSubstring("addresses"))
	l.Expect(l.Get(l.pool).GetOwnerReferences()).To(HaveLen(1), "the first backup, which no rerun has overwritten")
}

func TestAMissingPermissionIsFoundBeforeTheFirstWrite(t *testing.T) {
	l := newLegacy(stack.Case(t))
	l.Kubectl("", "create", "serviceaccount", "network")
	kubeconfig, err := l.KubeconfigFor(t.Context(), l.Name, "network")
	l.Expect(err).NotTo(HaveOccurred())
	l.Expect(migrate(l.Case, "--yes", "--kubeconfig", kubeconfig)).To(And(HaveField("Code", 1), HaveField("Stderr", ContainSubstring("cannot list"))))

	l.Kubectl(fmt.Sprintf(`{"apiVersion":"rbac.authorization.k8s.io/v1","kind":"ClusterRole","metadata":{"name":%q},"rules":[
		{"apiGroups":["*"],"resources":["*"],"verbs":["get","list"]},{"apiGroups":["metallb.io"],"resources":["*"],"verbs":["patch"]}]}`, l.Name), "apply", "-f", "-")
	l.Kubectl("", "create", "clusterrolebinding", l.Name, "--clusterrole", l.Name, "--serviceaccount", l.Name+":network")
	l.Eventually(func() harness.Result { return migrate(l.Case, "--yes", "--kubeconfig", kubeconfig) }).
		Should(And(HaveField("Code", 3), HaveField("Stdout", ContainSubstring("not allowed to patch IPAddressClass"))))
	l.Expect(l.Get(l.pool).GetOwnerReferences()).To(HaveLen(1))
}

func TestAWaitForTheControllerEndsAtTheTimeoutAndGoesOnInARerun(t *testing.T) {
	c := stack.Case(t)
	c.PoolAndClass(c.Span(1, 4))
	keeps := running(c, "web", c.V4(3), harness.Annotated(metallb.PinAnnotation, c.V4(3)))
	c.Controller.Pause()
	result := migrate(c, "service", "web", "--yes", "--timeout=1s")
	again := migrate(c, "service", "web", "--dry-run")
	c.Controller.Resume()
	c.Expect(result).To(And(HaveField("Code", 1), HaveField("Stderr", ContainSubstring("why-refused"))))
	c.Expect(again.Stdout).To(HavePrefix("Everything is written, but the controller has not finished"))
	c.Expect(migrate(c, "service", "web").Code).To(BeZero())
	expectNothingToDo(c, "service", "web")
	c.AwaitAttached("web", c.V4(3))
	keeps.Check()
}
