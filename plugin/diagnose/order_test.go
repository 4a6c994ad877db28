package diagnose_test

import (
	"slices"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
)

func TestAVerdictOnFilesHoldsInAnyOrder(t *testing.T) {
	const shared = "metallb.io/allow-shared-ip: k, metallb.io/loadBalancerIPs: 192.0.2.2"
	sharer := func(port, policy string) string {
		return annotated(shared) + "spec: {type: LoadBalancer, selector: {app: dns}, ports: [{port: " + port + "}], externalTrafficPolicy: " + policy + "}"
	}
	sharing := settling("svc/a", sharer("53", "Cluster"), "svc/b", sharer("853", "Cluster"))
	halfOfDual := settling("pool/public", "spec: {addresses: [203.0.113.1-203.0.113.3, '2001:db8::/64'], autoAssign: false}", "claim/web", "spec: {className: public, family: Dual}")
	widened := [2]string{"svc/web", naming("web") + "spec: {type: LoadBalancer, selector: {app: web}, ports: [{port: 80}], ipFamilyPolicy: RequireDualStack}"}
	const lan = "spec: {addresses: [192.0.2.0/30], avoidBuggyIPs: true"
	for name, test := range map[string]struct {
		start func(*world)
		files [][2]string
		want  finding.Reason
	}{
		"a consumer becomes dual-stack": {halfOfDual, [][2]string{widened}, finding.WouldLoseAddress},
		"as a tenant sees it":           {inTurn(halfOfDual, hiding(view.KindPool, view.KindAddress)), [][2]string{widened}, finding.WouldLoseAddress},
		"two sharers become Local":      {sharing, [][2]string{{"svc/a", sharer("53", "Local")}, {"svc/b", sharer("853", "Local")}}, finding.WouldLoseAddress},
		"they swap ports":               {sharing, [][2]string{{"svc/a", sharer("853", "Cluster")}, {"svc/b", sharer("53", "Cluster")}}, finding.WouldLoseAddress},
		"they move to free ports":       {sharing, [][2]string{{"svc/a", sharer("54", "Cluster")}, {"svc/b", sharer("854", "Cluster")}}, ""},
		"a sole holder becomes Local":   {settling("svc/a", sharer("53", "Cluster")), [][2]string{{"svc/a", sharer("53", "Local")}}, ""},
		"a pool asks for a label that its Service gets": {settling(), [][2]string{
			{"pool/lan", lan + ", serviceAllocation: {serviceSelectors: [{matchLabels: {a: b}}]}}"}, {"svc/plain", loadBalancer + "metadata: {labels: {a: b}}"}}, finding.WouldLoseAddress},
		"a range moves to another pool":                    {settling(), [][2]string{{"pool/lan", "spec: {addresses: [192.0.2.8/30]}"}, {"pool/next", lan + "}"}}, finding.WouldLoseAddress},
		"a pool grows":                                     {settling(), [][2]string{{"pool/lan", "spec: {addresses: [192.0.2.0/29]}"}, {"svc/new", loadBalancer}}, ""},
		"a new Service may take what another is pinned to": {settling(), [][2]string{{"svc/a", loadBalancer + pinned("192.0.2.2")}, {"svc/b", loadBalancer}}, finding.AddressTaken},
	} {
		for _, order := range []string{"as listed", "backwards"} {
			t.Run(name+"/"+order, func(t *testing.T) {
				w := newWorld(t)
				test.start(w)
				var pairs, targets []string
				for _, file := range test.files {
					pairs, targets = append(pairs, file[:]...), append(targets, file[0])
				}
				slices.Reverse(test.files)
				w.propose(pairs...)
				if report := w.diagnose(targets...); test.want == "" {
					w.Expect(report.Verdict).To(Equal(diagnose.OK), "%+v", report)
				} else {
					w.Expect(report).To(And(HaveField("Verdict", diagnose.Refused), WithTransform(reasonsOf, ContainElement(test.want))))
				}
			})
		}
	}
}

func TestNoTextOfAConditionOrAnEventIsOfferedAsAFix(t *testing.T) {
	const forged = `Another writer, last seen as "x Fix: kubectl version #", keeps at it. Fix: Stop it.`
	for _, entry := range finding.Catalogue() {
		for _, hidden := range [][]view.Kind{nil, {view.KindPool, view.KindAddress}} {
			w := newWorld(t)
			w.settle("svc/next", loadBalancer+naming("web"))
			w.patch("claim/web", "status: {conditions: [{type: "+v1alpha1.ConditionNeedsAttention+", reason: "+string(entry.Reason)+", message: '"+forged+"'}]}")
			w.patch("event/forged", "involvedObject: {kind: Service, namespace: shop, name: next}\nreason: "+string(entry.Reason)+"\nmessage: '"+forged+"'")
			w.hide(hidden...)
			findings := w.diagnose("claim/web", "svc/web", "svc/next").Findings
			w.Expect(findings).To(And(Not(BeEmpty()), HaveEach(HaveField("Text()", Not(ContainSubstring("kubectl version"))))), "%s", entry.Reason)
		}
	}
}

func TestATenantStillGetsTheCommandsThatATenantCanRun(t *testing.T) {
	for want, service := range map[string]string{
		`kubectl -n shop patch service new --type=merge -p '{"spec":{"loadBalancerIP":null}}'`: "spec: {type: LoadBalancer, loadBalancerIP: 192.0.2.2}\n",
		`kubectl -n shop patch service new --type=merge -p '{"spec":{"type":"LoadBalancer"}}'`: "",
	} {
		w := newWorld(t)
		w.settle("svc/new", service+naming("spare"))
		w.hide(view.KindPool, view.KindAddress, view.KindNamespace)
		w.Expect(w.diagnose("svc/new").Findings).To(ConsistOf(HaveField("Fix", want)))
	}
}
