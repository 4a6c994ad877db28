package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const (
	// The baselines leave out the events and Deployments that the plugin reads too.
	servedKinds = "services,ipclaim,ipclass,ipaddr,ipaddresspools.metallb.io,l2advertisements.metallb.io,namespaces,nodes"
	getServed   = "kubectl get of the same kinds"

	processSamples = 3
)

// timeOf runs a program that has to succeed.
func (r *rig) timeOf(program string, args ...string) cost {
	var stderr strings.Builder
	command, start := r.Command(r.ctx, program, args...), time.Now()
	command.Stderr = &stderr
	// why-refused exits with 3 for the Services that the benchmark has left without an address.
	if err := command.Run(); err != nil && command.ProcessState.ExitCode() != 3 {
		r.fail(fmt.Errorf("%s %s: %w: %s", program, args, err, &stderr))
	}
	return since(start)
}

func since(start time.Time) cost {
	return cost{milliseconds: milliseconds(time.Since(start))}
}

func (r *rig) plugin() {
	r.awaitQuiet()
	for _, verb := range []struct{ args, kinds string }{{"why-refused -A", servedKinds + ",endpointslices"}, {"describe class " + class, servedKinds}} {
		var costs, baselines []cost
		for range min(r.samples, processSamples) {
			baselines = append(baselines, r.timeOf("kubectl", "get", "-A", verb.kinds))
			costs = append(costs, r.timeOf("kubectl-ipclaim", strings.Fields(verb.args)...))
		}
		r.add(timing(verb.args, costs, getServed, baselines).atMost(2))
	}
}

// resident reads one of the memory figures of serve's process, in MiB.
func (r *rig) resident(field string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", r.Controller.Pid()))
	r.check(err)
	var kibibytes float64
	_, rest, _ := strings.Cut(string(status), field+":")
	_, err = fmt.Sscan(rest, &kibibytes)
	r.check(err)
	return kibibytes / 1024
}

func (r *rig) memory() {
	unrelated := int(r.unrelated * float64(r.size))
	r.measure(repeat(unrelated, func() operation {
		creation := r.service(r.newKey(view.KindService), func(service *corev1.Service) {
			service.Spec.Type = corev1.ServiceTypeClusterIP
			service.Labels = map[string]string{"app.kubernetes.io/name": service.Name, "app.kubernetes.io/instance": service.Name, "app.kubernetes.io/managed-by": "Helm"}
			service.Annotations = map[string]string{"meta.helm.sh/release-name": service.Name, "meta.helm.sh/release-namespace": service.Namespace}
		})
		creation.done = func(view.Object) bool { return true }
		return creation
	})...)
	note := func(work string, mebibytes float64) {
		f := amount(work, "MiB", mebibytes).beside("an empty cluster", r.emptyMemory)
		if r.size <= 2000 {
			f = f.limitedTo(100)
		}
		r.add(f)
	}
	note(fmt.Sprintf("Memory with %d unrelated Services", unrelated), r.resident("VmRSS"))
	r.restart()
	r.awaitPlanned()
	note("Peak memory after a restart there", r.resident("VmHWM"))
}

// awaitServing returns when a replica, past an offset in its log, has its caches filled and starts to plan.
func (r *rig) awaitServing(replica *sandbox.Process, offset int) {
	r.awaitLog(replica, offset, `"msg":"serving"`)
}

func (r *rig) awaitLog(replica *sandbox.Process, offset int, text string) {
	for start := time.Now(); r.ctx.Err() == nil && !strings.Contains(replica.LogFrom(offset), text); r.pause(5 * time.Millisecond) {
		if time.Since(start) > longestWait {
			r.fail(fmt.Errorf("serve never logged %s", text))
		}
	}
}

func (r *rig) restart() cost {
	r.check(r.Controller.Stop())
	offset, start := len(r.Controller.Log()), time.Now()
	r.check(r.Controller.Start())
	r.awaitServing(r.Controller, offset)
	return since(start)
}

// awaitPlanned returns once serve has planned all that it found at its start. A tenant's objects
// are planned in order, so each gets a last one: a claim of no class, which is refused at once.
func (r *rig) awaitPlanned() {
	r.measure(repeat(tenants, func() operation {
		key := r.newKey(view.KindClaim)
		key.Name = canary + key.Name
		return operation{func() { r.create(newClaim(key, canary, v1alpha1.FamilyIPv4)) }, key, func(object view.Object) bool {
			if refused := object != nil && object.(*v1alpha1.IPAddressClaim).Status.Phase != "" && object.GetDeletionTimestamp() == nil; refused {
				go r.delete(key)
			}
			return object == nil
		}}
	})...)
}

const canary = "canary"

func (r *rig) restarts() {
	var costs, baselines []cost
	notForCanaries := func(write sandbox.Write) bool { return byServe(write) && !strings.HasPrefix(write.Name, canary) }
	r.awaitQuiet()
	before := r.writes(notForCanaries)
	for range min(r.samples, processSamples) {
		baselines, costs = append(baselines, r.timeOf("kubectl", "get", "-A", servedKinds)), append(costs, r.restart())
		r.awaitPlanned()
	}
	r.add(timing("Start to ready", costs, getServed, baselines))
	r.add(amount("Writes on those restarts", "writes", float64(r.writes(notForCanaries)-before)).limitedTo(0))
}

func (r *rig) failovers() {
	const leaseDuration, samples = 15_000, 1
	standby, err := r.StartServe()
	if r.check(err); err != nil {
		return
	}
	for _, way := range []struct {
		work string
		end  func(*sandbox.Process)
	}{
		{"Fail over after SIGTERM", func(leader *sandbox.Process) { r.check(leader.Stop()) }},
		{"Fail over after SIGKILL", (*sandbox.Process).Kill},
	} {
		var times []float64
		for range min(r.samples, samples) {
			r.awaitQuiet()
			offset, start := len(standby.Log()), time.Now()
			way.end(r.Controller)
			r.awaitServing(standby, offset)
			times = append(times, since(start).milliseconds)
			r.Controller, standby = standby, r.Controller
			offset = len(standby.Log())
			r.check(standby.Start())
			r.awaitLog(standby, offset, "to acquire leader lease")
		}
		r.add(amount(way.work, "ms", times...).beside("the Lease's duration", leaseDuration))
	}
	r.check(standby.Stop())
	r.awaitPlanned()
}

// idleness counts from the end of the last work on this cluster, so the time of the bursts on others counts too.
func (r *rig) idleness() {
	r.pause(r.idle - time.Since(r.quietSince))
	count := r.writes(func(write sandbox.Write) bool { return byServe(write) && write.At.After(r.quietSince) })
	r.add(amount(fmt.Sprint("Writes while idle for ", time.Since(r.quietSince).Round(time.Second)), "writes", float64(count)).limitedTo(0))
}
