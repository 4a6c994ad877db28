package engine

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	. "github.com/onsi/gomega"
	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/rest"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/gather"
	"github.com/ipclaim/kubectl-ipclaim/plugin/migration"
)

const timeout = time.Minute

// server is an empty cluster in memory, so that a test can run on synctest's clock.
type server struct {
	// conflicts is how many writes are refused before one is stored.
	conflicts, stored int
	lists             atomic.Int32
}

func (s *server) RoundTrip(request *http.Request) (*http.Response, error) {
	answer := httptest.NewRecorder()
	answer.Header().Set("Content-Type", "application/json")
	switch {
	case request.URL.Query().Has("watch"):
		if request.URL.Query().Has("sendInitialEvents") {
			answer.WriteHeader(http.StatusBadRequest)
			break
		}
		silent, end := io.Pipe()
		context.AfterFunc(request.Context(), func() { end.Close() })
		return &http.Response{StatusCode: http.StatusOK, Header: answer.Header(), Body: silent}, nil
	case request.Method == http.MethodGet:
		s.lists.Add(1)
		for _, kind := range cluster.Kinds() {
			if resource := cluster.ResourceOf(kind); resource.Resource == path.Base(request.URL.Path) {
				fmt.Fprintf(answer, `{"apiVersion":%q,"kind":"%sList","metadata":{"resourceVersion":"1"}}`, resource.GroupVersion(), kind)
			}
		}
	case s.conflicts > 0:
		s.conflicts--
		time.Sleep(time.Second)
		answer.WriteHeader(http.StatusConflict)
	default:
		s.stored++
		_, err := io.Copy(answer, request.Body)
		return answer.Result(), err
	}
	return answer.Result(), nil
}

// carryOut runs a job whose first plan has been agreed.
func (s *server) carryOut(t *testing.T, planner func() []migration.Entry) error {
	kube := genericclioptions.NewConfigFlags(false).WithWrapConfigFn(func(config *rest.Config) *rest.Config {
		config.Transport = s
		return config
	})
	kube.KubeConfig, kube.APIServer = new(os.DevNull), new("http://cluster.invalid")
	e := Engine{IOStreams: genericiooptions.NewTestIOStreamsDiscard(), options: options{timeout: timeout}, Source: gather.NewSource(kube, &pflag.FlagSet{}, time.Now)}
	var err error
	e.client, err = e.Source.Client()
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	_, err = e.carryOut(t.Context(), Job{Planner: func(*view.View) migration.Plan { return migration.Plan{Steps: planner()} }}, migration.Plan{Steps: planner()})
	return err
}

// left plans those steps that have not been stored.
func (s *server) left(steps ...migration.Entry) func() []migration.Entry {
	return func() []migration.Entry { return steps[s.stored:] }
}

func creation(name string, needs migration.Awaited) migration.Entry {
	return migration.Entry{Step: plan.Step{Action: "create it", After: &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}}, Needs: needs}
}

// after is a need that is met once some time has passed.
func after(delay time.Duration) migration.Awaited {
	end := time.Now().Add(delay)
	return func(*view.View) string {
		if time.Now().Before(end) {
			return "it is too early"
		}
		return ""
	}
}

func TestAWaitAndAFewConflictsAreNoReasonToGiveUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, s := NewWithT(t), &server{conflicts: 5}
		g.Expect(s.carryOut(t, s.left(creation("a", after(timeout-time.Second))))).To(Succeed())
		g.Expect(s.stored).To(Equal(1))
	})
}

func TestAStepThatSomebodyElseDoesDuringTheWaitEndsTheRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, s, done := NewWithT(t), &server{}, after(timeout+timeout/2)
		first, second := creation("a", nil), creation("b", after(timeout/2))
		g.Expect(s.carryOut(t, func() []migration.Entry {
			if second.Needs(nil) == "" {
				time.Sleep(timeout + time.Second) // a large cluster is slow to read
			}
			if done(nil) == "" {
				return nil
			}
			return s.left(first, second)()
		})).To(Succeed())
		g.Expect(s.stored).To(Equal(1))
	})
}

func TestAnObjectThatKeepsChangingEndsTheRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &server{conflicts: 1000}
		NewWithT(t).Expect(s.carryOut(t, s.left(creation("a", nil)))).To(MatchError(HavePrefix("Namespace a keeps changing")))
	})
}

func TestANeedThatIsMetOnlyBetweenPlansEndsTheRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &server{}
		err := s.carryOut(t, func() []migration.Entry { return []migration.Entry{creation("a", after(time.Second))} })
		NewWithT(t).Expect(err).To(MatchError(HavePrefix("Namespace a keeps changing")))
	})
}

func TestANeedThatIsNeverMetEndsTheRunAtTheTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &server{}
		NewWithT(t).Expect(s.carryOut(t, s.left(creation("a", after(time.Hour))))).To(MatchError(HavePrefix("gave up after 1m0s: it is too early")))
	})
}

func TestALongWaitListsNoMoreThanAShortOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, short, long := NewWithT(t), &server{}, &server{}
		g.Expect(short.carryOut(t, short.left(creation("a", after(time.Second))))).To(Succeed())
		g.Expect(long.carryOut(t, long.left(creation("a", after(timeout-time.Second))))).To(Succeed())
		g.Expect(long.lists.Load()).To(Equal(short.lists.Load()))
	})
}
