package sim

import (
	"errors"
	"net/http"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/ipclaim/kubectl-ipclaim/controller/schedule"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// mishap is what can befall one of the controller's writes.
type mishap string

const (
	// crash ends the process just after the write. Another starts at once.
	crash mishap = "crash"
	// conflict refuses the write, as if someone else had written first.
	conflict mishap = "conflict"
	// lostAnswer stores the write, and reports a failure.
	lostAnswer mishap = "lost-answer"
	// deposal freezes the leader with the write on its way, and elects another. The write lands later.
	deposal mishap = "deposal"
	// The failures store nothing, and the same write succeeds when it is made again.
	serverError    mishap = "500"
	overload       mishap = "429"
	timeout        mishap = "408"
	passingRefusal mishap = "403"
)

var failures = map[mishap]error{
	serverError:    apierrors.NewInternalError(errors.New("a webhook cannot be reached")),
	overload:       apierrors.NewTooManyRequests("too many requests", 1),
	timeout:        apierrors.NewGenericServerResponse(http.StatusRequestTimeout, "", schema.GroupResource{}, "", "", 0, false),
	passingRefusal: errRefused,
}

// faults is all that is wrong at present, or is about to be.
type faults struct {
	lagging        []view.Kind
	balancerPaused bool
	quotaFull      bool
	// webhookDown fails every write of a placeholder with a 500, and outage every request with its failure.
	webhookDown bool
	outage      mishap
	// mishaps has what befalls the controller's requests, by their number.
	mishaps  map[int]mishap
	requests int
	late     []schedule.Write
}

func (w *world) arm(what mishap, writesFromNow int) {
	if w.mishaps == nil {
		w.mishaps = map[int]mishap{}
	}
	w.mishaps[w.requests+writesFromNow] = what
}

func (w *world) due() mishap {
	return w.mishaps[w.requests]
}

func (w *world) outageError() error {
	return failures[w.outage]
}

// strike replaces the controller if the last request was the end of it.
func (w *world) strike() {
	what := w.due()
	if what == "" {
		return
	}
	w.tracef("  (%s)", what)
	if delete(w.mishaps, w.requests); what == crash || what == deposal {
		w.startController()
	}
}

func (w *world) landLateWrites() {
	for _, write := range w.late {
		_, err := w.store.write(write)
		w.tracef("  (the late write to %s landed, with error %v)", write.Action, err)
	}
	w.late = nil
}

func (w *world) restartBalancer() {
	w.checker.MetalLBRestarted()
	w.balancer, w.balancerPaused = startBalancer(w.store, w.settings), false
}

func (w *world) startAll() {
	if w.controller == nil {
		w.startController()
	}
	if w.balancer == nil {
		w.restartBalancer()
	}
}

func (w *world) healthy() bool {
	return w.controller != nil && w.balancer != nil && !w.balancerPaused && !w.quotaFull && !w.webhookDown && w.outage == "" && len(w.lagging)+len(w.late) == 0
}

// mend ends every fault. Mishaps that are armed still happen.
func (w *world) mend() {
	w.lagging, w.balancerPaused, w.quotaFull, w.webhookDown, w.outage = nil, false, false, false, ""
	w.startAll()
	w.landLateWrites()
}

// relist ends the lag of one kind with a jump to the present.
func (w *world) relist(kind view.Kind) {
	w.lagging = slices.DeleteFunc(w.lagging, func(other view.Kind) bool { return other == kind })
	if w.controller != nil {
		w.controller.relist(kind)
	}
}
