package promises_test

import (
	"os"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

// story shows a checker a cluster in which Services "a" and "b" each use a claim, and then single changes.
type story struct {
	*WithT

	checker *promises.Checker
	excused promises.Tally
	view    *view.View
}

func newStory(t *testing.T) *story {
	c := rt.New(t).WithPublic().Add(rt.Claim("a"), rt.Claim("b"), rt.Service("a", rt.Using("a")), rt.Service("b", rt.Using("b"))).Settle()
	s := &story{WithT: NewWithT(t), excused: promises.Tally{}, view: c.View}
	s.checker = promises.New(c.View.Settings, time.Minute, s.excused)
	for _, kind := range []view.Kind{view.KindNamespace, view.KindPool, view.KindClass, view.KindClaim, view.KindAddress, view.KindService} {
		for _, object := range view.All[view.Object](c.View, kind) {
			s.Expect(s.checker.Observe(promises.Change{Writer: promises.User, After: object})).To(BeNil())
		}
	}
	return s
}

func (s *story) edit(writer promises.Writer, name string, edit rt.Edit) *promises.Violation {
	before := s.view.Service(rt.Tenant, name)
	after := before.DeepCopy()
	edit(after)
	s.view.Put(after)
	return s.checker.Observe(promises.Change{Writer: writer, Before: before, After: after})
}

func (s *story) loses(name string) *promises.Violation {
	return s.edit(promises.MetalLB, name, rt.On(func(service *corev1.Service) { service.Status = corev1.ServiceStatus{} }))
}

var elsewhere = rt.Annotated(metallb.PoolAnnotation, "elsewhere")

func TestAUsersEditExcusesALossAndIsCounted(t *testing.T) {
	s := newStory(t)
	s.Expect(s.edit(promises.User, "a", elsewhere)).To(BeNil())
	s.Expect(s.loses("a")).To(BeNil())
	s.Expect(s.excused).To(Equal(promises.Tally{{Excuse: promises.ConsumerEdited, Promise: promises.NeverFree}: 1}))
}

func TestTheSameEditByAnUnknownAuthorExcusesNothing(t *testing.T) {
	s := newStory(t)
	s.Expect(s.edit(promises.Unknown, "a", elsewhere)).To(BeNil())
	s.Expect(s.loses("a")).NotTo(BeNil())
}

func TestAnExcuseCoversOneAddress(t *testing.T) {
	s := newStory(t)
	s.Expect(s.edit(promises.User, "a", elsewhere)).To(BeNil())
	s.Expect(s.loses("b")).NotTo(BeNil())
}

func TestAnExcuseEndsOnceMetalLBHasAnsweredTheEdit(t *testing.T) {
	s := newStory(t)
	s.Expect(s.edit(promises.User, "a", rt.Annotated(metallb.PoolAnnotation, rt.Public))).To(BeNil())
	s.Expect(s.edit(promises.MetalLB, "a", rt.All())).To(BeNil())
	s.Expect(s.loses("a")).To(HaveField("Promise", promises.NeverFree))
}

func TestTheGuaranteesExplainEachExcuse(t *testing.T) {
	g := NewWithT(t)
	page, err := os.ReadFile("../../../docs/guarantees.md")
	g.Expect(err).NotTo(HaveOccurred())
	for _, excuse := range promises.Excuses() {
		g.Expect(string(page)).To(ContainSubstring("\n| `%s` | ", excuse))
	}
}
