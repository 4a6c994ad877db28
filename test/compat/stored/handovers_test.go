package stored

import (
	"context"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// stage is the instant at which the consumer, or one of the placeholders, first looks a certain way.
type stage struct {
	name        string
	placeholder bool
	reached     func(*corev1.Service) bool
}

var (
	reshaped           = stage{"reshaped", true, func(s *corev1.Service) bool { return len(s.Spec.Selector) > 0 }}
	pinned             = stage{"pinned", false, metallb.HasPin}
	consumerShares     = stage{"shared", false, shows}
	placeholderParking = stage{"parking", true, metallb.Parking}
	placeholderParked  = stage{"parked", true, metallb.Parked}

	leaving           = stage{"leaving", false, func(s *corev1.Service) bool { record, _ := v1alpha1.RecordOf(s); return record.Leaving != "" }}
	taking            = stage{"taking", true, func(s *corev1.Service) bool { return s.Annotations[v1alpha1.HandoverAnnotation] != "" }}
	placeholderShares = stage{"shared", true, shows}
	consumerParking   = stage{"parking", false, metallb.Parking}
	consumerParked    = stage{"parked", false, metallb.Parked}
	rekeyed           = stage{"rekeyed", true, func(s *corev1.Service) bool { return s.Annotations[v1alpha1.HandoverAnnotation] == "" }}
)

func shows(service *corev1.Service) bool { return len(metallb.Shown(service)) > 0 }

// handover is played once for each stage, so that each has an address of its own.
type handover struct {
	name, part string
	dual       bool
	// leave starts a take-back.
	leave  func(*harness.Case)
	stages []stage
}

var handovers = []handover{
	{name: "attach", part: attach, stages: []stage{reshaped, pinned, consumerShares, placeholderParking, placeholderParked}},
	{name: "attach-dual", part: attach, dual: true, stages: []stage{reshaped, placeholderParking}},
	{name: "detach", part: takeBack, leave: detach, stages: []stage{leaving, taking, placeholderShares, consumerParking, consumerParked, rekeyed}},
	{name: "delete-dual", part: takeBack, dual: true, leave: remove, stages: []stage{leaving, placeholderShares, consumerParking, rekeyed}},
}

func detach(c *harness.Case) { c.Unannotate(c.ServiceKey(web), v1alpha1.ClaimAnnotation) }
func remove(c *harness.Case) { c.Delete(c.ServiceKey(web)) }

// play runs a handover with rivals waiting on a full pool, and gives the resourceVersion at which
// it reached a stage. The consumer is Local, for which a placeholder has the most to do.
func (h handover) play(c *harness.Case, at stage) string {
	ips, family, edits := []string{c.V4(1)}, v1alpha1.FamilyIPv4, []func(*corev1.Service){harness.Naming(web), harness.Local}
	if h.dual {
		ips, family, edits = append(ips, c.V6(1)), v1alpha1.FamilyDual, append(edits, harness.DualStack)
	}
	c.PoolAndClass(c.V4(1)+"/32", c.V6(1)+"/128")
	c.Claim(web, harness.OfFamily(family))
	c.AwaitBound(web, ips...)
	c.Rivals(ips[0])

	start := listAt(c, view.KindService, "").GetResourceVersion()
	c.Service(web, edits...)
	c.AwaitAttached(web, ips...)
	if h.leave != nil {
		start = listAt(c, view.KindService, "").GetResourceVersion()
		h.leave(c)
	}
	return at.after(c, start)
}

func (at stage) after(c *harness.Case, revision string) string {
	ctx, cancel := context.WithTimeout(c.T.Context(), harness.Patience)
	defer cancel()
	watch, err := c.Kubernetes.CoreV1().Services("").Watch(ctx, metav1.ListOptions{ResourceVersion: revision})
	c.Expect(err).NotTo(HaveOccurred())
	defer watch.Stop()
	for event := range watch.ResultChan() {
		service, ok := event.Object.(*corev1.Service)
		if !ok {
			break
		}
		watched := view.KeyOf(service) == c.ServiceKey(web)
		if at.placeholder {
			watched = service.Annotations[v1alpha1.ReservedFromAnnotation] == c.Name
		}
		if watched && at.reached(service) {
			return service.ResourceVersion
		}
	}
	c.T.Fatalf("%s never came to that stage", c.Name)
	return ""
}
