package sim

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

// make plays one move. One whose object is absent does nothing, so any part of a history is a history.
func (w *world) make(move Move) {
	verb, target, options := move.Words[0], "", []string(nil)
	if len(move.Words) > 1 {
		target, options = move.Words[1], move.Words[2:]
	}
	if !w.tenantMove(verb, target, options) && !w.adminMove(verb, target, options) && !w.faultMove(verb, target) {
		panic(fmt.Sprintf("unknown move %q", move))
	}
	if move.Writes == untilSettled {
		w.settle()
	} else {
		w.runWrites(move.Writes)
	}
}

func (w *world) faultMove(verb, target string) bool {
	switch verb {
	case string(crash), string(conflict), string(lostAnswer), string(deposal), string(serverError), string(overload), string(timeout), string(passingRefusal):
		w.arm(fault(verb), number(target))
	case "freeze-at":
		w.freezeAt = target
	case "lag":
		w.lagging = append(w.lagging, view.Kind(target))
	case "relist":
		w.relist(view.Kind(target))
	case "stop-serve":
		w.controller = nil
	case "stop-metallb":
		w.balancer = nil
		w.checker.MetalLBRestarted()
	case "pause-metallb":
		w.balancerPaused = true
	case "show-ahead":
		w.showAhead = target == "true"
		w.checker.ShowingIsOff(!w.showAhead)
		w.startController()
	case "mutating-policies":
		w.mutating = target == "true"
	case "refuse-shows":
		w.showsRefused = true
		w.checker.ShowingIsOff(true)
	case "webhook-down":
		w.webhookDown = true
	case "outage":
		w.outage = fault(target)
	case "restart-metallb":
		w.restartBalancer()
	case "fill-quota":
		w.quotaFull = true
	case "mend":
		w.mend()
	case "wait":
		duration, err := time.ParseDuration(target)
		must(err)
		w.runFor(duration)
	default:
		return false
	}
	return true
}

func keyOf(kind view.Kind, target string) view.Key {
	namespace, name, _ := strings.Cut(target, "/")
	return view.Key{Kind: kind, Namespace: namespace, Name: name}
}

// add creates an object, unless there is one of that name.
func (w *world) add(object view.Object) {
	if _, err := w.store.create(promises.User, w.admitted(nil, object)); !errors.Is(err, errOutdated) {
		must(err)
	}
}

// change edits an object, unless the API server refuses.
func change[T view.Object](w *world, key view.Key, edit func(T)) {
	if stored, ok := w.store.objects[key].(T); ok {
		next := clone(stored)
		edit(next)
		if _, err := w.store.update(promises.User, stored.GetResourceVersion(), w.admitted(stored, next)); !errors.Is(err, errRefused) {
			must(err)
		}
	}
}

func (w *world) remove(key view.Key) {
	if stored := w.store.objects[key]; stored != nil {
		must(w.store.delete(promises.User, stored.GetResourceVersion(), key))
	}
}

func (w *world) removeByForce(key view.Key) {
	w.remove(key)
	change(w, key, func(object view.Object) { object.SetFinalizers(nil) })
}
