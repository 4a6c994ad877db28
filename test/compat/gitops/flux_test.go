package gitops

import (
	"testing"
	"time"

	"github.com/fluxcd/cli-utils/pkg/kstatus/polling"
	"github.com/fluxcd/pkg/ssa"
	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestFluxWaitsForTheAddressAndFindsNoDrift(t *testing.T) {
	c := stack.Case(t)
	kube, err := client.New(c.Config, client.Options{})
	c.Expect(err).NotTo(HaveOccurred())
	flux := ssa.NewResourceManager(kube, polling.NewStatusPoller(kube, kube.RESTMapper(), polling.Options{}), ssa.Owner{Field: "kustomize-controller", Group: "kustomize.toolkit.fluxcd.io"})
	// As kustomize-controller sets them.
	options := ssa.DefaultApplyOptions()
	options.Cleanup.FieldManagers = []ssa.FieldManager{
		{Name: "kubectl", OperationType: metav1.ManagedFieldsOperationApply}, {Name: "kubectl", OperationType: metav1.ManagedFieldsOperationUpdate},
	}
	apply := func(revision string) *ssa.ChangeSet {
		claim, service := manifests(c, revision)
		changes, err := flux.ApplyAllStaged(t.Context(), []*unstructured.Unstructured{decode(c, claim), decode(c, service)}, options)
		c.Expect(err).NotTo(HaveOccurred())
		return changes
	}
	await := func(changes *ssa.ChangeSet, timeout time.Duration) error {
		return flux.WaitForSet(changes.ToObjMetadataSet(), ssa.WaitOptions{Interval: 100 * time.Millisecond, Timeout: timeout})
	}
	c.Class()
	changes := apply("1")
	c.Expect(await(changes, time.Second)).To(MatchError(ContainSubstring("IPAddressClaim")))

	c.Pool([]string{c.Span(1, 2)})
	c.Expect(await(changes, harness.Patience)).To(Succeed())
	c.Expect(c.GetClaim("web").Status.Addresses).To(HaveLen(1))
	c.AwaitAttached("web", c.V4(1))
	keeps, before := c.WatchKeeps("web", c.V4(1)), c.GetService("web")
	c.Expect(apply("1").Entries).To(HaveEach(HaveField("Action", ssa.UnchangedAction)))
	c.Expect(apply("2").Entries).To(ContainElement(HaveField("Action", ssa.ConfiguredAction)))
	c.Expect(c.GetService("web").ObjectMeta).To(And(HaveField("Annotations", before.Annotations), HaveField("Finalizers", before.Finalizers)))
	keeps.Check()
}
