package diagnose_test

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
)

func hiding(kinds ...view.Kind) func(*world) { return func(w *world) { w.hide(kinds...) } }

func TestVerdictsAndTheOrderOfCauses(t *testing.T) {
	offline := func(w *world) { w.Offline = true }
	asTenant := hiding(view.KindClass, view.KindPool, view.KindAddress, view.KindNamespace, view.KindNode, view.KindL2Advertisement)
	bySelector := patching("pool/lan", "spec: {serviceAllocation: {namespaceSelectors: [{matchLabels: {team: a}}]}}")
	for name, test := range map[string]struct {
		cause   func(*world)
		target  string
		verdict diagnose.Verdict
		reasons []finding.Reason
	}{
		"the class's refusal comes before the Service's own, and hides the unbound claim": {
			inTurn(patching("pool/public", "spec: {autoAssign: true}"), settling("claim/new", ofPublic, "svc/new", naming("new"))),
			"svc/new", diagnose.Refused, []finding.Reason{finding.PoolRefused, finding.NotLoadBalancer}},
		"independent faults of a pin all show": {
			inTurn(patching("pool/lan", "spec: {"+edgeOnly+"}"), patching("svc/new", loadBalancer+annotated("metallb.io/loadBalancerIPs: 192.0.2.1, metallb.io/address-pool: public"))),
			"svc/new", diagnose.Refused, []finding.Reason{finding.NotAdmittedByPool, finding.PinConflict, finding.AddressTaken}},
		"another Service's fault is not this one's": {
			patching("svc/broken", naming("spare"), "svc/new", loadBalancer+naming("spare")), "svc/new", diagnose.Waiting, []finding.Reason{finding.HandoverInProgress}},
		"an invalid configuration hides what its pools would say": {
			patching("pool/more", "spec: {addresses: [192.0.2.0/24]}", "svc/new", loadBalancer+pinned("10.0.0.1")),
			"svc/new", diagnose.Refused, []finding.Reason{finding.MetalLBConfigInvalid}},
		"and is a warning for what has its address": {
			patching("pool/more", "spec: {addresses: [192.0.2.0/24]}"), "svc/plain", diagnose.OK, []finding.Reason{finding.MetalLBConfigInvalid}},
		"a new Service merely waits": {
			func(w *world) {
				w.patch("svc/new", loadBalancer+"metadata: {creationTimestamp: '"+w.Now.Format(time.RFC3339)+"'}")
			}, "svc/new", diagnose.Waiting, []finding.Reason{finding.WaitingForProvisioning}},
		"so does one that is about to auto-claim": {
			patching("svc/new", loadBalancer+annotated(v1alpha1.ClassAnnotation+": public")), "svc/new", diagnose.Waiting, []finding.Reason{finding.WaitingForProvisioning}},
		"a parked Service is not pinned outside the pools": {
			func(w *world) {
				w.patch("svc/web", "status: null\n"+annotated(v1alpha1.ClaimAnnotation+": null, metallb.io/loadBalancerIPs: 0.0.0.0, "+
					v1alpha1.AskedAnnotation+`: '{"at":"`+w.Now.Format(time.RFC3339)+`"}'`))
			}, "svc/web", diagnose.Waiting, []finding.Reason{finding.HandoverInProgress, finding.HandoverInProgress}},
		"warnings alone do not make a Service without an address ok": {
			inTurn(patching("svc/new", loadBalancer+annotated("metallb.io/pool: lan")), hiding(view.KindPool)), "svc/new", diagnose.Unknown, []finding.Reason{finding.AnnotationMisplaced}},
		"another load balancer's Service is none of ours": {
			patching("svc/new", loadBalancer+annotated("kube-vip.io/loadbalancerIPs: 10.0.0.1")+"status: {loadBalancer: {ingress: [{hostname: lb.example.com}]}}"), "svc/new", diagnose.OK, nil},
		"nor is another MetalLB's": {
			inTurn(patching("svc/new", "spec: {type: LoadBalancer, loadBalancerClass: b}"), func(w *world) { w.Others = map[string]string{"b": "metallb-b"} }), "svc/new", diagnose.Unknown, nil},
		"a move that the Service asks for and gets is a warning": {
			proposing("svc/plain", loadBalancer+pinned("192.0.2.2")), "svc/plain", diagnose.OK, []finding.Reason{finding.WouldLoseAddress}},
		"a tenant gets the conditions' verdict": {
			inTurn(settling("claim/third", ofPublic, "claim/new", ofPublic, "svc/new", loadBalancer+naming("new")), asTenant),
			"svc/new", diagnose.Refused, []finding.Reason{finding.PoolExhausted}},
		"and no alarm about what it cannot see": {asTenant, "svc/web", diagnose.OK, nil},
		"but not one about an older spec": {
			inTurn(settling("claim/new", "spec: {className: typo}\nmetadata: {generation: 1}"), patching("claim/new", ofPublic+"metadata: {generation: 2}"), asTenant),
			"claim/new", diagnose.Unknown, nil},
		"a pin's own fault needs no pool": {
			inTurn(asTenant, patching("svc/new", loadBalancer+pinned("soon"))), "svc/new", diagnose.Refused, []finding.Reason{finding.PinInvalid}},
		"files without classes leave a claim undecided": {
			inTurn(offline, hiding(view.KindClass, view.KindAddress), proposing("claim/new", ofPublic)), "claim/new", diagnose.Unknown, nil},
		"files without pools leave a class undecided": {
			inTurn(offline, hiding(view.KindPool), proposing("class/new", classOver("x"))), "class/new", diagnose.Unknown, nil},
		"unless it is malformed": {
			inTurn(offline, hiding(view.KindPool), proposing("class/new", classOver("x, size: 1"))), "class/new", diagnose.Refused, []finding.Reason{finding.PoolRefused}},
		"files without namespaces leave a selector undecided": {
			inTurn(offline, bySelector, hiding(view.KindNamespace), proposing("svc/new", loadBalancer+fromPool("lan"))), "svc/new", diagnose.Unknown, nil},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			test.cause(w)
			report := w.diagnose(test.target)
			w.Expect(report.Targets[0].Key).To(Equal(keyOf(test.target)))
			report.Findings = ofTarget(report, test.target)
			w.Expect(reasonsOf(report)).To(HaveExactElements(test.reasons), "%+v", report)
			w.Expect(report.Targets[0].Verdict).To(Equal(test.verdict))
			if test.verdict == diagnose.Unknown {
				w.Expect(report.Unchecked).NotTo(BeEmpty())
			}
		})
	}
}

func ofTarget(report diagnose.Report, target string) (findings []finding.Finding) {
	for _, f := range report.Findings {
		if f.Target == keyOf(target) {
			findings = append(findings, f)
		}
	}
	return findings
}

func TestTargetsComeWorstFirst(t *testing.T) {
	w := newWorld(t)
	w.Delete(keyOf("slice/plain"))
	w.patch("svc/waiting", loadBalancer+naming("spare"))
	w.patch("svc/refused", loadBalancer+naming("nothing"))
	report := w.diagnose("svc/web", "svc/plain", "svc/waiting", "svc/refused", "svc/web")
	w.Expect(report.Verdict).To(Equal(diagnose.Refused))
	w.Expect(report.Targets).To(HaveExactElements(HaveField("Name", "refused"), HaveField("Name", "waiting"), HaveField("Name", "plain"), HaveField("Name", "web")))
}

func TestAForecastMovesAClaimBetweenServices(t *testing.T) {
	w := newWorld(t)
	w.propose("svc/web", loadBalancer+naming("''"), "svc/next", loadBalancer+naming("web"))
	report := w.diagnose("svc/next")
	w.Expect(report.Targets).To(HaveExactElements(
		HaveField("Summary", "Service shop/web would lose its address."), HaveField("Summary", "Service shop/next would have 203.0.113.1 from claim web.")))
}
