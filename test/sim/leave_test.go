package sim

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

func TestLeavingAfterAnyWriteOfAHandoverKeepsEveryPromise(t *testing.T) {
	const mostWrites = 24 // a move takes fewer
	for _, story := range stories {
		t.Run(story.name, func(t *testing.T) {
			for writes := range mostWrites {
				for _, serve := range []string{"mend", "stop-serve"} {
					history := History{Schedule: uint64(writes), Moves: Parse(fmt.Sprintf("%s; %s +%d; %s +0; leave", story.start, story.change, writes, serve))}
					NewWithT(t).Expect(failure(history, nil)).To(BeEmpty())
				}
			}
		})
	}
}

// tampering changes a plan after its check, which would refuse it.
type tampering func(*view.View, *migration.Plan)

func withConsumer(change func(*corev1.Service)) tampering {
	return func(_ *view.View, p *migration.Plan) {
		for _, entry := range p.Steps {
			if strings.HasPrefix(entry.Action, "remove our annotations") {
				change(entry.After.(*corev1.Service))
			}
		}
	}
}

func withoutSteps(action string) tampering {
	return func(_ *view.View, p *migration.Plan) {
		p.Steps = slices.DeleteFunc(p.Steps, func(entry migration.Entry) bool { return entry.Action == action })
	}
}

// withoutTakeBack follows the marks by removing a deleted consumer's finalizer, before a placeholder has its address.
func withoutTakeBack(v *view.View, p *migration.Plan) {
	if web := v.Service("shop", "web"); web != nil && p.Steps[0].Finish != nil {
		gone := web.DeepCopy()
		gone.Finalizers = nil
		p.Steps = []migration.Entry{{Step: plan.Step{Before: web, After: gone}}}
	}
}

func TestABrokenPlanForLeavingIsCaught(t *testing.T) {
	const attached = fullPool + "service shop/web claim=a; stop-serve"
	for name, test := range map[string]struct {
		history string
		tamper  tampering
		broken  promises.Promise
	}{
		"a consumer is pinned to another address": {attached, withConsumer(func(s *corev1.Service) { s.Annotations[metallb.PinAnnotation] = "192.0.2.7" }), leavingKeeps},
		"a consumer is left with no pin":          {attached, withConsumer(func(s *corev1.Service) { delete(s.Annotations, metallb.PinAnnotation) }), leavingEnds},
		"finalizers stay":                         {attached, withoutSteps("remove our finalizers"), leavingEnds},
		"a take-back is not finished":             {attached + "; delete shop/web", withoutTakeBack, promises.NeverFree},
	} {
		t.Run(name, func(t *testing.T) {
			g, w := NewWithT(t), newWorld(0, Options{})
			for _, move := range Parse(test.history) {
				w.make(move)
			}
			g.Expect(w.violation).To(BeNil())
			l := w.newLeaver(false)
			sound := l.plan
			l.plan = func(v *view.View) migration.Plan {
				p := sound(v)
				test.tamper(v, &p)
				return p
			}
			l.leave()
			g.Expect(w.violation).To(HaveField("Promise", test.broken))
		})
	}
}
