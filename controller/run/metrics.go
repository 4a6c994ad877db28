package run

import (
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"k8s.io/client-go/util/workqueue"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/schedule"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// metrics counts what the controller does. What it sees is in gauges.
type metrics struct {
	registry         *prometheus.Registry
	leader           prometheus.Gauge
	refusals, writes *prometheus.CounterVec
	reserve, attach  prometheus.Histogram
	dark             prometheus.Histogram
	queues           queueMetrics
	serving          atomic.Pointer[controller]

	mu sync.Mutex
	// asked has the time at which each claim or Service was first seen waiting.
	asked map[view.Key]time.Time
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with, seconds := promauto.With(registry), prometheus.ExponentialBuckets(0.01, 2, 15)
	return &metrics{
		registry: registry,
		leader:   with.NewGauge(prometheus.GaugeOpts{Name: "ipclaim_leader", Help: "1 on the replica that leads."}),
		refusals: with.NewCounterVec(prometheus.CounterOpts{Name: "ipclaim_refusals_total", Help: "Warnings raised, by reason code."}, []string{"reason"}),
		writes: with.NewCounterVec(prometheus.CounterOpts{Name: "ipclaim_writes_total", Help: "API writes, events and Leases aside."},
			[]string{"kind", "verb", "result"}),
		reserve: with.NewHistogram(prometheus.HistogramOpts{Name: "ipclaim_reserve_duration_seconds", Help: "From seeing a new claim to Bound.", Buckets: seconds}),
		attach: with.NewHistogram(prometheus.HistogramOpts{
			Name: "ipclaim_attach_duration_seconds", Help: "From seeing a Service name a claim to its showing the address.", Buckets: seconds}),
		dark: with.NewHistogram(prometheus.HistogramOpts{
			Name: "ipclaim_move_dark_seconds", Help: "From a consumer's status being emptied to the next consumer's showing the address for good.",
			Buckets: prometheus.ExponentialBuckets(0.005, 2, 15)}),
		queues: newQueueMetrics(with),
		asked:  map[view.Key]time.Time{},
	}
}

func (m *metrics) countWrite(step plan.Step, err error) {
	verb, result := "patch", "ok"
	switch {
	case step.Before == nil:
		verb = "create"
	case step.After == nil:
		verb = "delete"
	case step.Status || step.Show:
		verb = "status"
	}
	switch {
	case schedule.Outdated(step, err):
		result = "conflict"
	case err != nil:
		result = "error"
	}
	m.writes.WithLabelValues(string(step.Key().Kind), verb, result).Inc()
}

// observe takes the dark times of moves, and starts the clock for a new claim, or for a Service that names a claim anew.
func (m *metrics) observe(key view.Key, before, after view.Object, dark []time.Duration) {
	for _, duration := range dark {
		m.dark.Observe(duration.Seconds())
	}
	named := func(object view.Object) string {
		if object == nil || key.Kind != view.KindService {
			return ""
		}
		return object.GetAnnotations()[v1alpha1.ClaimAnnotation]
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case after == nil:
		delete(m.asked, key)
	case (key.Kind == view.KindClaim && before == nil) || (named(after) != "" && named(after) != named(before)):
		m.asked[key] = time.Now()
	}
}

// finish stops the clock at the event that marks success.
func (m *metrics) finish(event plan.Event) {
	histogram := map[string]prometheus.Histogram{v1alpha1.ConditionBound: m.reserve, v1alpha1.ConditionAssociated: m.attach}[event.Reason]
	m.mu.Lock()
	defer m.mu.Unlock()
	if since, ok := m.asked[view.KeyOf(event.On)]; ok && histogram != nil {
		histogram.Observe(time.Since(since).Seconds())
		delete(m.asked, view.KeyOf(event.On))
	}
}

// expose publishes a controller's gauges until the returned function is called.
func (m *metrics) expose(c *controller) func() {
	m.serving.Store(c)
	return func() {
		m.serving.Store(nil)
		m.mu.Lock()
		defer m.mu.Unlock()
		clear(m.asked)
	}
}

func (m *metrics) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	promhttp.HandlerFor(prometheus.Gatherers{m.registry, newGauges(m.serving.Load())}, promhttp.HandlerOpts{}).ServeHTTP(w, request)
}

// queueMetrics gives work queues the names that Kubernetes dashboards expect.
type queueMetrics struct {
	depth, unfinished, longest *prometheus.GaugeVec
	adds, retries              *prometheus.CounterVec
	wait, work                 *prometheus.HistogramVec
}

func newQueueMetrics(with promauto.Factory) queueMetrics {
	labels := []string{"name"}
	gauge := func(name, help string) *prometheus.GaugeVec {
		return with.NewGaugeVec(prometheus.GaugeOpts{Subsystem: "workqueue", Name: name, Help: help}, labels)
	}
	counter := func(name, help string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Subsystem: "workqueue", Name: name, Help: help}, labels)
	}
	histogram := func(name, help string) *prometheus.HistogramVec {
		return with.NewHistogramVec(prometheus.HistogramOpts{Subsystem: "workqueue", Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(1e-5, 10, 8)}, labels)
	}
	return queueMetrics{
		depth:      gauge("depth", "Items waiting."),
		unfinished: gauge("unfinished_work_seconds", "Time spent so far on all items being worked on."),
		longest:    gauge("longest_running_processor_seconds", "Time spent so far on the oldest item being worked on."),
		adds:       counter("adds_total", "Items added."),
		retries:    counter("retries_total", "Items added with a delay."),
		wait:       histogram("queue_duration_seconds", "Time that an item waited."),
		work:       histogram("work_duration_seconds", "Time that an item took."),
	}
}

func (q queueMetrics) NewDepthMetric(name string) workqueue.GaugeMetric {
	depth := q.depth.WithLabelValues(name)
	depth.Set(0) // an earlier term may have ended with items left
	return depth
}

func (q queueMetrics) NewAddsMetric(name string) workqueue.CounterMetric {
	return q.adds.WithLabelValues(name)
}

func (q queueMetrics) NewLatencyMetric(name string) workqueue.HistogramMetric {
	return q.wait.WithLabelValues(name)
}

func (q queueMetrics) NewWorkDurationMetric(name string) workqueue.HistogramMetric {
	return q.work.WithLabelValues(name)
}

func (q queueMetrics) NewUnfinishedWorkSecondsMetric(name string) workqueue.SettableGaugeMetric {
	return q.unfinished.WithLabelValues(name)
}

func (q queueMetrics) NewLongestRunningProcessorSecondsMetric(name string) workqueue.SettableGaugeMetric {
	return q.longest.WithLabelValues(name)
}

func (q queueMetrics) NewRetriesMetric(name string) workqueue.CounterMetric {
	return q.retries.WithLabelValues(name)
}
