package rules_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func showing(t *testing.T) (*WithT, *rt.Cluster) {
	g, c := newCluster(t)
	c.Env.ShowAhead = true
	return g, c
}

func shows(c *rt.Cluster) int {
	return len(slices.DeleteFunc(slices.Clone(c.Writes), func(step plan.Step) bool { return !step.Show }))
}

func TestAnAttachWaitsForMetalLBOnlyToParkThePlaceholder(t *testing.T) {
	const (
		promise = "203.0.113.1: associatedTo=web"
		show    = "web: +finalizer key=1 +label +marker pin=203.0.113.1 +record show"
		park    = "IPv4 placeholder: pin=0.0.0.0"
		remove  = "IPv4 placeholder: delete"
	)
	for name, test := range map[string]struct {
		service rt.Edit
		want    []string
	}{
		"Cluster": {rt.All(), []string{promise, show, metalLB, park, metalLB, remove}},
		"Local":   {rt.Local(), []string{promise, "IPv4 placeholder: local=app=web ask", show, metalLB, park, metalLB, remove}},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := showing(t)
			g.Expect(transcript(c.WithBound().Add(rt.Service("web", rt.Using("web"), test.service)))).To(Equal(test.want))
		})
	}
}

func TestAMoveIsDarkForTwoOrThreeRequests(t *testing.T) {
	const promise, show = "203.0.113.1: associatedTo=next", "next: +finalizer key=1 +label +marker pin=203.0.113.1 +record show"
	for name, test := range map[string]struct {
		old, next rt.Edit
		dark      []string
	}{
		"Cluster":     {rt.All(), rt.All(), []string{promise, show}},
		"Local":       {rt.Local(), rt.Local(), []string{promise, "IPv4 placeholder: local=app=next ask", show}},
		"its own key": {rt.Keyed("mine"), rt.All(), []string{promise, "IPv4 placeholder: key=1 ask", show}},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := showing(t)
			lines := transcript(c.WithAttached(test.old).Add(rt.Service("next", rt.Using("web"), test.next)).Settle().Edit(service, rt.Detached()))
			afterPark := lines[slices.Index(lines, "web: pin=0.0.0.0")+2:]
			dark := slices.DeleteFunc(slices.Clone(afterPark[:slices.Index(afterPark, show)+1]), func(line string) bool { return strings.HasPrefix(line, "web: -finalizer") })
			g.Expect(dark).To(Equal(test.dark))
			g.Expect(summary(c)).To(Equal([]string{"claim web Bound 203.0.113.1", "203.0.113.1 Bound to next", "service next 203.0.113.1 ours", "service web"}))
			g.Expect(eventsOn(c, service)).To(ContainElement("Disassociated"))
		})
	}
}

func TestTheEventOfAMoveGivesItsDarkTime(t *testing.T) {
	g, c := showing(t)
	c.WithAttached().Add(rt.Service("next", rt.Using("web"))).Settle().Edit(service, rt.Detached())
	for !metallb.Parked(c.View.Service(rt.Tenant, "web")) {
		g.Expect(c.Advance(1)).To(BeTrue())
	}
	var messages []string
	for _, step := range c.Wait(23 * time.Millisecond).Settle().Writes {
		for _, event := range step.Events {
			if event.Reason == "Associated" {
				messages = append(messages, event.Message)
			}
		}
	}
	g.Expect(messages).To(HaveExactElements("Has the reserved address 203.0.113.1.", "Has the reserved address 203.0.113.1. It was dark for 23ms as it moved here."))
}

func TestAnEmptiedStatusIsWrittenAgainAFewTimes(t *testing.T) {
	g, c := showing(t)
	c.WithBound().Add(rt.Service("web", rt.Using("web"), rt.Local()))
	for range 10 {
		c.RunController().Edit(service, rt.Showing())
	}
	g.Expect(shows(c)).To(Equal(4))
	g.Expect(summary(c.Settle())).To(Equal(attached))
}

func TestAPlaceholderStaysUntilItsOwnLastWriteIsAnswered(t *testing.T) {
	g, c := showing(t)
	c.WithBound().Add(rt.Service("web", rt.Using("web"), rt.Local())).RunController()
	c.Edit(service, rt.Annotated(rt.ProofAnnotation, rt.Public)).RunController()
	g.Expect(c.Wait(plan.LeastPatience).RunController().Reasons(service)).To(ConsistOf(finding.HandoverStalled))
	g.Expect(metallb.Parking(c.Placeholder(rt.First))).To(BeFalse())
	answer(c, rt.First)
	g.Expect(metallb.Parking(c.RunController().Placeholder(rt.First))).To(BeTrue())
}

func TestNoParkIsWrittenIntoThePassThatTheLastAnswerBegan(t *testing.T) {
	g, c := showing(t)
	expectPause := func(key view.Key, action string) {
		g.THelper()
		parks := ContainElement(HaveField("Action", action))
		g.Expect(c.RunController().RunMetalLB()).To(BeTrue())
		g.Expect(c.Plan(key).Steps).NotTo(parks)
		c.Env.Now = c.Plan(key).RetryAt
		g.Expect(c.Plan(key).Steps).To(parks)
	}
	c.WithBound().Add(rt.Service("web", rt.Using("web")))
	expectPause(address, "park the placeholder")
	c.Settle().Add(rt.Service("next", rt.Using("web"))).Edit(service, rt.Detached())
	expectPause(service, "park the consumer")
}

func TestAShowThatMetalLBNeverAnswersIsReported(t *testing.T) {
	g, c := showing(t)
	c.WithBound().Add(rt.Service("web", rt.Using("web"))).RunController()
	g.Expect(c.Reasons(service)).To(BeEmpty())
	g.Expect(c.Wait(plan.LeastPatience).Reasons(service)).To(ConsistOf(finding.HandoverStalled))
}

func TestNothingIsShownWhereItCouldCostSomething(t *testing.T) {
	for name, arrange := range map[string]func(*rt.Cluster){
		"the API server has refused a show": func(c *rt.Cluster) { c.View.NoteRefusedShow(service, c.Env.Now) },
		"a further Service may have joined": func(c *rt.Cluster) {
			c.Add(rt.Service("copy", rt.Pinned(rt.First), rt.Port(8080), rt.Keyed(metallb.SharingKey(c.Placeholder(rt.First)))))
		},
		"the placeholder's status is another load balancer's": func(c *rt.Cluster) {
			c.Advance(1)
			c.Edit(view.KeyOf(c.Placeholder(rt.First)), rt.Showing(), rt.On(metallb.Ask), rt.Showing(rt.First))
		},
	} {
		t.Run(name, func(t *testing.T) {
			g, c := NewWithT(t), rt.New(t)
			c.Env.ShowAhead = true
			arrange(c.WithBound().Add(rt.Service("web", rt.Using("web"))))
			g.Expect(shows(c.RunController())).To(BeZero())
			g.Expect(c.Settle().View.Service(rt.Tenant, "web").Status.LoadBalancer.Ingress).To(HaveLen(1))
		})
	}
}

func TestADeletedConsumerGoesOnlyOnceItsPlaceholderShowsTheAddress(t *testing.T) {
	g, c := showing(t)
	c.WithAttached().Delete(service).RunController().Wait(timeout)
	g.Expect(c.Plan(service).Steps).To(ConsistOf(HaveField("Show", true)))
	g.Expect(c.RunController().View.Get(service)).To(BeNil())
	g.Expect(c.MetalLB.Freed).To(BeEmpty())

	c.Edit(view.KeyOf(c.Placeholder(rt.First)), wasShown).Wait(plan.LeastPatience)
	g.Expect(c.Reasons(address)).To(ConsistOf(finding.HandoverStalled), "our status is no answer")
	g.Expect(summary(c.Settle())).To(Equal(bound))
}

// wasShown is what the API server notes of a show.
func wasShown(object view.Object) {
	object.SetManagedFields([]metav1.ManagedFieldsEntry{{Manager: v1alpha1.FieldManager, Subresource: "status"}})
}

func TestAPlaceholderThatMetalLBHasRefusedIsNotShown(t *testing.T) {
	g, c := showing(t)
	c.WithAttached().Delete(service).RunController()
	c.Edit(view.KeyOf(c.Placeholder(rt.First)), rt.Unannotated(rt.ProofAnnotation),
		rt.Annotated(v1alpha1.AskedAnnotation, v1alpha1.Asked{At: c.Env.Now, Retries: 7, RetriedAt: c.Env.Now.Add(timeout)}.String()))
	g.Expect(c.Wait(timeout).Plan(service).Steps).To(ConsistOf(HaveField("Action", "stop waiting for the handover")))
}

func TestAPlaceholderThatMayNotBeShownDoesNotKeepADeletedConsumer(t *testing.T) {
	g, c := showing(t)
	since := c.WithAttached().Delete(service).RunController().Wait(timeout).Env.Now
	c.Wait(5*time.Second).View.NoteRejection(service, view.Rejection{Placeholder: true, Cause: view.Denied, Since: since, Last: c.Env.Now})
	g.Expect(c.Plan(service).Steps).To(ConsistOf(HaveField("Action", "stop waiting for the handover")))
}
