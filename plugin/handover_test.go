package plugin

import (
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

func named[T view.Object](objects []view.Object, name string) T {
	return objects[slices.IndexFunc(objects, func(object view.Object) bool {
		_, ok := object.(T)
		return ok && object.GetName() == name
	})].(T)
}

func describeOn(config, line string) string {
	got := run("", append([]string{"kubectl-ipclaim", config, "describe"}, strings.Fields(line)...)...)
	return got.Stdout + got.Stderr
}

const handovers = " -o jsonpath={.items[*].addresses[*].handover}"

// detached is the cluster just after Service web has lost its claim annotation.
func detached(t *testing.T) []view.Object {
	objects := clusterObjects(t)
	delete(named[*corev1.Service](objects, "web").Annotations, v1alpha1.ClaimAnnotation)
	return objects
}

func TestAClaimAnAddressAndAServiceShowTheSameHandover(t *testing.T) {
	g, config := NewWithT(t), serveObjects(t, detached(t), "")
	for _, target := range []string{"claim/web", "203.0.113.7", "svc/web"} {
		g.Expect(describeOn(config, target)).To(ContainSubstring(
			"  Handover:        Detaching\n    Service:       shop/web\n    Leaves:        because it was detached\n"), target)
		g.Expect(describeOn(config, target+handovers)).To(MatchJSON(
			`{"state": "Detaching", "service": {"kind": "Service", "namespace": "shop", "name": "web"}, "departure": "it was detached"}`), target)
	}
	g.Expect(describeOn(config, "svc/web -o jsonpath={.items[*].addresses[*].address}")).To(Equal("203.0.113.7"), "the address is listed once")
}

func TestAServiceThatChangesClaimsShowsBothAddresses(t *testing.T) {
	objects := clusterObjects(t)
	named[*corev1.Service](objects, "web").Annotations[v1alpha1.ClaimAnnotation] = "mail"
	got := describeOn(serveObjects(t, objects, ""), "svc/web -o jsonpath={range.items[*].addresses[*]}{.address}={.handover.state};{end}")
	NewWithT(t).Expect(got).To(Equal("203.0.113.8=Held;203.0.113.7=Detaching;"))
}

func TestAHandoverShowsItsObstacleAndTheNextService(t *testing.T) {
	objects := clusterObjects(t)
	named[*corev1.Service](objects, "late").Annotations[v1alpha1.ClaimAnnotation] = "mail"
	placeholder := named[*corev1.Service](objects, "iad-ip-203-0-113-8")
	status := placeholder.Status
	placeholder.Status = corev1.ServiceStatus{}
	g := NewWithT(t)
	g.Expect(describeOn(serveObjects(t, objects, ""), "claim/mail")).To(ContainSubstring("  Handover:        Holding\n    Next Service:  shop/late\n"))

	named[*corev1.Service](objects, "feed").Status = status
	g.Expect(describeOn(serveObjects(t, objects, ""), "claim/mail")).To(ContainSubstring("  Handover:        Holding\n    Obstacle:      OtherService\n"))
}

func TestAnAddressAtRestHasItsStateOnlyInJSON(t *testing.T) {
	g, config := NewWithT(t), serveCluster(t)
	g.Expect(describeOn(config, "claim web mail")).NotTo(ContainSubstring("Handover"))
	g.Expect(describeOn(config, "claim web mail -o jsonpath={..handover.state}")).To(Equal("Attached Held"))
}

func TestNoStateIsGuessedFromPartOfACluster(t *testing.T) {
	for _, kind := range []view.Kind{view.KindService, view.KindClaim, view.KindClass, view.KindPool, view.KindNamespace} {
		g, config := NewWithT(t), serveObjects(t, detached(t), kind)
		g.Expect(describeOn(config, "claim web mail")).To(And(MatchRegexp(`\? .*handover.*: cannot list`), Not(ContainSubstring("Handover:"))), string(kind))
		g.Expect(describeOn(config, "claim web mail"+handovers)).To(BeEmpty(), string(kind))
	}
}

func TestAnAddressThatThisInstanceDoesNotMoveHasNoState(t *testing.T) {
	g, objects := NewWithT(t), detached(t)
	g.Expect(describeOn(serveObjects(t, objects, ""), "claim/web --provisioner=example.com/other"+handovers)).To(BeEmpty())
	named[*v1alpha1.IPAddress](objects, "ip-203-0-113-7").Annotations = map[string]string{v1alpha1.UnmanagedAnnotation: "true"}
	g.Expect(describeOn(serveObjects(t, objects, ""), "claim/web"+handovers)).To(BeEmpty())
}

func TestDescribeNeverCallsAbsentWhatItMayNotRead(t *testing.T) {
	got := describeOn(serveObjects(t, clusterObjects(t), view.KindAddress), "class public")
	NewWithT(t).Expect(got).To(MatchRegexp("Addresses: +<not allowed>"))
}
