package harness

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	. "github.com/onsi/gomega"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// note is something that the checker must be told, and that no object shows.
type note struct {
	after int64
	tell  func(*promises.Checker) *promises.Violation
}

// Tell has the checker told something at this point of the cluster's history.
func (s *Stack) Tell(ctx context.Context, tell func(*promises.Checker) *promises.Violation) error {
	revision, err := s.Revision(ctx)
	s.noting.Lock()
	defer s.noting.Unlock()
	s.notes = append(s.notes, note{revision, tell})
	return err
}

// KillMetalLB kills MetalLB's controller, which forgets who has which address.
func (c *Case) KillMetalLB() {
	c.T.Helper()
	c.MetalLB.Kill()
	c.Expect(c.Tell(context.Background(), func(checker *promises.Checker) *promises.Violation {
		checker.MetalLBRestarted()
		return nil
	})).To(Succeed())
}

// CheckPromises shows the checker every change so far, and returns those changes and what it
// excused. The error names the first broken promise.
func (s *Stack) CheckPromises(ctx context.Context) ([]promises.Change, promises.Tally, error) {
	excused := promises.Tally{}
	changes, err := s.replay(ctx, s.newChecker(excused))
	return changes, excused, err
}

// CheckAtRest also checks that nothing is left to do or left behind, where no Service is refused.
func (s *Stack) CheckAtRest(ctx context.Context) error {
	checker := s.newChecker(promises.Tally{})
	if _, err := s.replay(ctx, checker); err != nil {
		return err
	}
	if violation := checker.AtRest(nil); violation != nil {
		return errors.New(violation.String())
	}
	return nil
}

func (s *Stack) newChecker(excused promises.Tally) *promises.Checker {
	settings := view.Settings{
		MetalLBNamespace: sandbox.MetalLBNamespace, LBClass: s.LBClass, Provisioner: v1alpha1.Provisioner, GatewayNamespaces: s.gatewayNamespaces,
		PlaceholderNamespace: cmp.Or(s.placeholderNamespace, sandbox.PlaceholderNamespace),
	}
	checker := promises.New(settings, cmp.Or(s.releaseTimeout, plan.DefaultReleaseTimeout), excused)
	checker.ShowingIsOff(s.showingOff)
	return checker
}

func (s *Stack) replay(ctx context.Context, checker *promises.Checker) ([]promises.Change, error) {
	history, err := s.History(ctx)
	if err != nil {
		return nil, err
	}
	writes, err := s.Writes()
	if err != nil {
		return nil, err
	}
	s.noting.Lock()
	defer s.noting.Unlock()
	notes, authors, latest := s.notes, newAuthors(writes), map[string]view.Object{}
	var changes []promises.Change
	for _, stored := range history {
		var violation *promises.Violation
		change := promises.Change{Before: latest[string(stored.Key)], After: decodeStored(stored)}
		if latest[string(stored.Key)] = change.After; change.Object() != nil {
			change.Writer, change.At = authors.of(change)
			changes, violation = append(changes, change), checker.Observe(change)
		}
		for ; len(notes) > 0 && notes[0].after <= stored.Revision; notes = notes[1:] {
			violation = cmp.Or(violation, notes[0].tell(checker))
		}
		if violation != nil {
			return changes, fmt.Errorf("%s, after:\n%s", violation, lastChanges(changes, violation.Detail))
		}
	}
	return changes, nil
}

var checkedKinds = []view.Kind{view.KindService, view.KindClaim, view.KindAddress, view.KindClass, view.KindNamespace, view.KindPool, view.KindL2Advertisement}

// decodeStored gives nil for a deletion, for a kind that the promises ignore, and for an object that does not fit its kind.
func decodeStored(stored sandbox.Stored) (object view.Object) {
	for _, kind := range checkedKinds {
		resource := cluster.ResourceOf(kind)
		switch prefix := "/registry/" + strings.TrimPrefix(resource.Group+"/", "/") + resource.Resource + "/"; {
		case len(stored.Value) == 0 || !strings.HasPrefix(string(stored.Key), prefix):
		case resource.Group != "":
			object, _ = cluster.Decode(kind, stored.Value)
		default:
			if builtin, _, err := scheme.Codecs.UniversalDeserializer().Decode(stored.Value, nil, nil); err == nil {
				object, _ = meta.Accessor(builtin)
			}
		}
	}
	if object != nil {
		object.SetResourceVersion(strconv.FormatInt(stored.Revision, 10))
	}
	return object
}

// lastChanges describes the latest changes to the objects and addresses that a violation names.
func lastChanges(changes []promises.Change, detail string) string {
	const most = 40
	var lines []string
	words := strings.Fields(strings.NewReplacer(",", "", "[", "", "]", "").Replace(detail))
	for _, change := range changes {
		line := change.String()
		if slices.ContainsFunc(words, func(word string) bool { return strings.ContainsAny(word, "/.:") && strings.Contains(line, word) }) {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines[max(0, len(lines)-most):], "\n")
}
