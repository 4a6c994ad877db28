package plugin

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

// No kubelet runs here, so the test writes the statuses of workloads. The API server checks their shape.
const surroundings = `
{apiVersion: v1, kind: Node, metadata: {name: one}}
---
{apiVersion: v1, kind: Node, metadata: {name: two}}
---
{apiVersion: metallb.io/v1beta1, kind: L2Advertisement, metadata: {name: all, namespace: metallb-system}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: kube-proxy, namespace: kube-system}, data: {config.conf: "mode: ipvs"}}
---
{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: closed}, spec: {podSelector: {}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: speaker, namespace: metallb-system}
spec:
  selector: {matchLabels: {app: metallb}}
  template:
    metadata: {labels: {app: metallb}}
    spec: {containers: [{name: speaker, image: example.com/speaker, env: [{name: TOKEN, value: hunter2}]}]}
`

const overBGP = `
{apiVersion: metallb.io/v1beta1, kind: BGPAdvertisement, metadata: {name: all}, spec: {peers: [ruoter]}}
---
{apiVersion: metallb.io/v1beta2, kind: BGPPeer, metadata: {name: router}, spec: {myASN: 64500, peerASN: 64501, peerAddress: 192.0.2.1, password: hunter2}}
`

func TestTheWholePathIsReadFromALiveCluster(t *testing.T) {
	c := harness.Start(t, harness.Options{WithoutServe: true}).Case(t)
	c.EverydayPool(c.Span(1, 2))
	c.Service("web", func(service *corev1.Service) { service.Spec.Selector = map[string]string{"app": "web"} })
	c.AwaitShown("web", c.V4(1))
	inMetalLB := func(stdin string, args ...string) { c.Kubectl(stdin, append(args, "-n", "metallb-system")...) }
	reasons := func(args ...string) []finding.Reason {
		return lists.Map(whyRefused(c, "", append(args, "svc/web")...).Findings, func(f finding.Finding) finding.Reason { return f.Reason })
	}

	c.MustRun(strings.Replace(surroundings, "{name: closed}", "{name: closed, namespace: "+c.Name+"}", 1), "kubectl", "apply", "-f", "-")
	inMetalLB("", "patch", "daemonset", "speaker", "--subresource=status", "--type=merge", "-p", `{"status":{"desiredNumberScheduled":2}}`)
	c.Expect(reasons()).To(ConsistOf(finding.NoEndpoints, finding.SpeakerUnavailable, finding.ProxyMisconfigured, finding.BlockedByNetworkPolicy))

	inMetalLB("", "patch", "daemonset", "speaker", "--subresource=status", "--type=merge", "-p", `{"status":{"numberReady":2}}`)
	inMetalLB("", "delete", "l2advertisement", "all")
	inMetalLB(overBGP, "apply", "-f", "-")
	c.Expect(reasons()).To(ConsistOf(finding.NoEndpoints, finding.NoBGPSession, finding.BlockedByNetworkPolicy))

	file := filepath.Join(t.TempDir(), "bundle.yaml")
	live := c.Plugin("why-refused", "svc/web", "--bundle", file)
	c.Expect(c.Run("", "kubectl-ipclaim", "why-refused", "--offline", "-f", file)).To(Equal(live))
	c.Expect(os.ReadFile(file)).NotTo(ContainSubstring("hunter2"))

	paste(c, finding.NoBGPSession, "svc/web")
	inMetalLB("{apiVersion: metallb.io/v1beta1, kind: ServiceBGPStatus, metadata: {name: web}}", "apply", "-f", "-")
	inMetalLB("", "patch", "servicebgpstatus", "web", "--subresource=status", "--type=merge", "-p",
		`{"status":{"node":"two","peers":["router"],"serviceName":"web","serviceNamespace":"`+c.Name+`"}}`)
	c.Expect(c.Plugin("why-refused", "svc/web", "--checks").Stdout).To(ContainSubstring("The speaker on node two announces it."))

	c.Expect(reasons(tenant(c, "tenant", "get,list", "services"))).To(BeEmpty(), "what a tenant cannot read is no fault")
	c.Expect(c.Run("", "kubectl-ipclaim", "why-refused", "-n", "nosuch")).To(And(HaveField("Code", 1), HaveField("Stderr", ContainSubstring("nosuch"))))
}
