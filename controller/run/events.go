package run

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

const (
	eventTries   = 8
	eventTimeout = 10 * time.Second
	// A Normal event costs the API server as much as a write that someone waits for. So it is sent
	// in a pause between those, or at the latest when it is as old as longestDeferral.
	writePause      = 100 * time.Millisecond
	longestDeferral = time.Minute
	// eventFlush is how long a shutdown waits for events that are still queued.
	eventFlush = 2 * time.Second
)

// recorder writes events in the background. client-go's own recorder drops them in a burst, which
// is when they are wanted.
type recorder struct {
	*process

	stillLeader func() bool
	// queues are by event type, so that no warning waits behind a Normal event.
	queues    map[string]eventQueue
	lastWrite atomic.Pointer[time.Time]
	sending   sync.WaitGroup
	abandon   context.CancelFunc

	mu sync.Mutex
	// warned has the warnings that each object has been given and that still hold.
	warned map[view.Key][]warning
}

type eventQueue = workqueue.TypedRateLimitingInterface[*corev1.Event]

type warning struct {
	uid     types.UID
	reason  finding.Reason
	message string
}

func newWarning(uid types.UID, reason finding.Reason, message string) warning {
	if reason == finding.PoolExhausted {
		message = "" // its counts may differ from the last time, and that is no news
	}
	return warning{uid, reason, message}
}

func newRecorder(p *process, stillLeader func() bool) *recorder {
	r := &recorder{process: p, stillLeader: stillLeader, queues: map[string]eventQueue{}, warned: map[view.Key][]warning{}}
	for kind, name := range map[string]string{corev1.EventTypeNormal: "events", corev1.EventTypeWarning: "warnings"} {
		r.queues[kind] = workqueue.NewTypedRateLimitingQueueWithConfig(workqueue.NewTypedItemExponentialFailureRateLimiter[*corev1.Event](time.Second, time.Minute),
			workqueue.TypedRateLimitingQueueConfig[*corev1.Event]{Name: name, MetricsProvider: p.metrics.queues})
	}
	r.lastWrite.Store(&time.Time{})
	return r
}

// noteWrite notes a write that someone may be waiting for.
func (r *recorder) noteWrite() {
	r.lastWrite.Store(new(time.Now()))
}

func (r *recorder) awaitPause(event *corev1.Event) {
	for event.Type == corev1.EventTypeNormal && time.Since(event.FirstTimestamp.Time) < longestDeferral {
		left := writePause - time.Since(*r.lastWrite.Load())
		if left <= 0 {
			return
		}
		time.Sleep(left)
	}
}

// start learns which warnings are on record, so that a restart does not repeat them.
func (r *recorder) start(ctx context.Context) {
	listing, cancel := context.WithTimeout(ctx, eventTimeout)
	defer cancel()
	earlier, err := r.client.Core.Events("").List(listing, metav1.ListOptions{FieldSelector: "type=Warning,source=" + v1alpha1.FieldManager})
	if err != nil {
		r.Log.Warn("cannot list earlier events, so some may be repeated", "error", err)
		earlier = &corev1.EventList{}
	}
	for _, event := range earlier.Items {
		on := event.InvolvedObject
		key := view.Key{Kind: view.Kind(on.Kind), Namespace: on.Namespace, Name: on.Name}
		r.warned[key] = append(r.warned[key], newWarning(on.UID, finding.Reason(event.Reason), event.Message))
	}
	ctx, r.abandon = context.WithCancel(context.WithoutCancel(ctx))
	for _, queue := range r.queues {
		r.sending.Go(func() {
			for r.send(ctx, queue) {
			}
		})
	}
}

func (r *recorder) stop() {
	for _, queue := range r.queues {
		queue.ShutDown()
	}
	defer time.AfterFunc(eventFlush, r.abandon).Stop()
	r.sending.Wait()
	r.abandon()
}

// report gives an event to each finding that an object did not have at its last plan.
func (r *recorder) report(key view.Key, subject view.Object, findings []finding.Finding) {
	r.mu.Lock()
	defer r.mu.Unlock()
	var now []warning
	for _, f := range findings {
		if !f.Noteworthy() {
			continue
		}
		current := newWarning(subject.GetUID(), f.Reason, f.Text())
		if now = append(now, current); !slices.Contains(r.warned[key], current) {
			r.record(plan.Event{On: subject, Warning: true, Reason: string(f.Reason), Message: f.Text()})
			r.metrics.refusals.WithLabelValues(string(f.Reason)).Inc()
			r.Log.Warn(f.Message, "reason", f.Reason, "object", key.String())
		}
	}
	if delete(r.warned, key); len(now) > 0 {
		r.warned[key] = now
	}
}

func (r *recorder) record(event plan.Event) {
	key, now, kind := view.KeyOf(event.On), metav1.Now(), corev1.EventTypeNormal
	if event.Warning {
		kind = corev1.EventTypeWarning
	}
	r.queues[kind].Add(&corev1.Event{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: cmp.Or(key.Namespace, metav1.NamespaceDefault),
			Name:      fmt.Sprintf("%s.%x%.4s", strings.TrimRight(fmt.Sprintf("%.200s", key.Name), ".-"), now.UnixNano(), strings.ToLower(rand.Text())),
		},
		InvolvedObject: corev1.ObjectReference{
			APIVersion: cluster.ResourceOf(key.Kind).GroupVersion().String(), Kind: string(key.Kind),
			Namespace: key.Namespace, Name: key.Name, UID: event.On.GetUID(),
		},
		Type: kind, Reason: event.Reason, Message: event.Message,
		Source: corev1.EventSource{Component: v1alpha1.FieldManager}, ReportingController: v1alpha1.FieldManager,
		FirstTimestamp: now, LastTimestamp: now, Count: 1,
	})
}

func (r *recorder) send(ctx context.Context, queue eventQueue) bool {
	event, shutDown := queue.Get()
	if shutDown {
		return false
	}
	defer queue.Done(event)
	r.awaitPause(event)
	err := errNotLeader
	if r.stillLeader() {
		request, cancel := context.WithTimeout(ctx, eventTimeout)
		defer cancel()
		_, err = r.client.Core.Events(event.Namespace).Create(request, event, metav1.CreateOptions{FieldManager: v1alpha1.FieldManager})
	}
	switch {
	case err == nil || apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err) || ctx.Err() != nil || apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause):
	case !apierrors.IsForbidden(err) && !apierrors.IsInvalid(err) && queue.NumRequeues(event) < eventTries:
		queue.AddRateLimited(event)
		return true
	default:
		r.Log.Warn("dropping an event", "reason", event.Reason, "object", event.InvolvedObject.Name, "error", err)
	}
	queue.Forget(event)
	return true
}
