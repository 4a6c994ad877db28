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

// fault is what can go wrong with one of the controller's writes.
type fault string

const (
	// crash ends the process just after the write. Another starts at once.
	crash fault = "crash"
	// conflict refuses the write, as if someone else had written first.
	conflict fault = "conflict"
	// lostAnswer stores the write, and reports a failure.
	lostAnswer fault = "lost-answer"
	// deposal freezes the leader with the write on its way, and elects another. The write lands later.
	deposal fault = "deposal"
	// The failures store nothing, and the same write succeeds when it is made again.
	serverError    fault = "500"
	overload       fault = "429"
	timeout        fault = "408"
	passingRefusal fault = "403"
)

var failures = map[fault]error{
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
	// showsRefused is a right to patch services/status that has just been taken away.
	showsRefused bool
	// webhookDown fails every write of a placeholder with a 500, and outage every request with its failure.
	webhookDown bool
	outage      fault
	// injected has the faults of the controller's requests, by their number.
	injected map[int]fault
	requests int
	// freezeAt is the first word of the action at which the leader freezes, with that write on its way and no successor.
	freezeAt string
	late     []schedule.Write
}

func (w *world) arm(what fault, writesFromNow int) {
	if w.injected == nil {
		w.injected = map[int]fault{}
	}
	w.injected[w.requests+writesFromNow] = what
}

func (w *world) due() fault {
	return w.injected[w.requests]
}

func (w *world) outageError() error {
	return failures[w.outage]
}

// restartIfEnded replaces the controller if the last request was the end of it.
func (w *world) restartIfEnded() {
	what := w.due()
	if what == "" {
		return
	}
	w.tracef("  (%s)", what)
	if delete(w.injected, w.requests); what == crash || what == deposal {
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

// mend ends every fault. Those that are injected into later requests still happen.
func (w *world) mend() {
	w.lagging, w.balancerPaused, w.quotaFull, w.webhookDown, w.outage = nil, false, false, false, ""
	w.showsRefused, w.freezeAt = false, ""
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
