package diagnose_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"sigs.k8s.io/yaml"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/forecast"
)

// world is a healthy cluster for a test to break. Class public has 203.0.113.1 to .3, of which claim
// web has the first, on Service web, and claim spare the second. Service plain has 192.0.2.1 from
// pool lan.
type world struct {
	*WithT
	diagnose.Input
}

// Objects are written as "kind/name" and the YAML of their fields.
const (
	loadBalancer = "spec: {type: LoadBalancer, selector: {app: web}, ports: [{port: 80}]}\n"
	ofPublic     = "spec: {className: public}\n"
	firstAddress = "address/ip-203-0-113-1"
)

func annotated(pairs string) string { return "metadata: {annotations: {" + pairs + "}}\n" }
func naming(claim string) string    { return annotated(v1alpha1.ClaimAnnotation + ": " + claim) }
func pinned(pin string) string      { return annotated("metallb.io/loadBalancerIPs: '" + pin + "'") }
func fromPool(name string) string   { return annotated("metallb.io/address-pool: " + name) }

func classOver(pool string) string {
	return "spec: {provisioner: " + v1alpha1.Provisioner + ", parameters: {pool: " + pool + "}}\n"
}

func bound(policy, action string) string {
	return "metadata: {labels: {" + v1alpha1.PolicyLabel + ": " + policy + "}, annotations: {" + v1alpha1.ProvisionerAnnotation + ": " + v1alpha1.Provisioner + "}}\n" +
		"spec: {policyName: " + policy + ", validationActions: [" + action + "]}"
}

func newWorld(t *testing.T) *world {
	settings := view.Settings{MetalLBNamespace: "metallb-system", PlaceholderNamespace: "holds", Provisioner: v1alpha1.Provisioner}
	w := &world{NewWithT(t), diagnose.Input{View: view.New(settings), Now: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)}}
	w.settle(
		"binding/close", bound("close", "Deny"), "policy/close", "", "binding/guard", bound("guard", "Deny"), "policy/guard", "",
		"namespace/holds", "", "node/one", "metadata: {labels: {rack: a}}", "l2/all", "",
		"pool/public", "spec: {addresses: [203.0.113.1-203.0.113.3], autoAssign: false}",
		"pool/lan", "spec: {addresses: [192.0.2.0/30], avoidBuggyIPs: true}",
		"class/public", classOver("public"), "claim/web", ofPublic, "claim/spare", ofPublic,
		"svc/plain", loadBalancer, "svc/web", loadBalancer+naming("web"),
		"slice/web", "metadata: {labels: {kubernetes.io/service-name: web}}\nendpoints: [{nodeName: one}]",
		"slice/plain", "metadata: {labels: {kubernetes.io/service-name: plain}}\nendpoints: [{nodeName: one}]",
	)
	return w
}

func keyOf(name string) view.Key {
	word, name, _ := strings.Cut(name, "/")
	key := map[string]view.Key{
		"svc": {Kind: view.KindService, Namespace: "shop"}, "claim": {Kind: view.KindClaim, Namespace: "shop"},
		"hold": {Kind: view.KindService, Namespace: "holds"}, "lease": {Kind: view.KindLease, Namespace: "holds"},
		"slice": {Kind: view.KindEndpointSlice, Namespace: "shop"}, "event": {Kind: view.KindEvent, Namespace: "shop"},
		"pool": {Kind: view.KindPool, Namespace: "metallb-system"}, "stray": {Kind: view.KindPool, Namespace: "default"},
		"l2": {Kind: view.KindL2Advertisement, Namespace: "metallb-system"}, "bgp": {Kind: view.KindBGPAdvertisement, Namespace: "metallb-system"},
		"state": {Kind: view.KindConfigurationState, Namespace: "metallb-system"}, "cidr": {Kind: view.KindServiceCIDR},
		"deployment": {Kind: view.KindDeployment, Namespace: "metallb-system"}, "daemonset": {Kind: view.KindDaemonSet, Namespace: "metallb-system"},
		"pod": {Kind: view.KindPod, Namespace: "metallb-system"}, "metallb-event": {Kind: view.KindEvent, Namespace: "metallb-system"},
		"configmap": {Kind: view.KindConfigMap, Namespace: "metallb-system"}, "addresspool": {Kind: view.KindLegacyPool, Namespace: "metallb-system"},
		"peer": {Kind: view.KindBGPPeer, Namespace: "metallb-system"}, "session": {Kind: view.KindBGPSession, Namespace: "metallb-system"},
		"l2status": {Kind: view.KindL2Status, Namespace: "metallb-system"}, "bgpstatus": {Kind: view.KindBGPStatus, Namespace: "metallb-system"},
		"system-configmap": {Kind: view.KindConfigMap, Namespace: "kube-system"}, "system-daemonset": {Kind: view.KindDaemonSet, Namespace: "kube-system"},
		"netpol": {Kind: view.KindNetworkPolicy, Namespace: "shop"},
		"policy": {Kind: view.KindPolicy}, "binding": {Kind: view.KindPolicyBinding},
		"class": {Kind: view.KindClass}, "address": {Kind: view.KindAddress}, "node": {Kind: view.KindNode}, "namespace": {Kind: view.KindNamespace},
	}[word]
	key.Name = name
	return key
}

// merged lays fields over an object, or over nothing.
func (w *world) merged(name string, base view.Object, fields string) view.Object {
	key := keyOf(name)
	data := []byte(`{"kind":"` + key.Kind + `"}`)
	if base != nil {
		data, _ = json.Marshal(base)
	}
	patch, err := yaml.YAMLToJSON([]byte(fields + "\nunused: true"))
	w.Expect(err).NotTo(HaveOccurred(), name)
	data, err = jsonpatch.MergePatch(data, patch)
	w.Expect(err).NotTo(HaveOccurred(), name)
	object, err := cluster.Decode(key.Kind, data)
	w.Expect(err).NotTo(HaveOccurred(), name)
	object.SetName(key.Name)
	object.SetNamespace(key.Namespace)
	return object
}

// patch changes or adds an object, and no controller has seen that yet.
func (w *world) patch(name, fields string) {
	w.Put(w.merged(name, w.Get(keyOf(name)), fields))
}

// propose lays manifests, as pairs of name and fields, over the cluster as -f does.
func (w *world) propose(pairs ...string) {
	var manifests []view.Object
	for i := 0; i < len(pairs); i += 2 {
		manifests = append(manifests, w.merged(pairs[i], nil, pairs[i+1]))
	}
	w.Changes = forecast.Apply(w.View, manifests, w.Now)
}

// settle applies manifests for good, and lets an hour pass.
func (w *world) settle(pairs ...string) {
	w.propose(pairs...)
	w.Changes, w.Now = forecast.Changes{}, w.Now.Add(time.Hour)
}

func (w *world) startDeleting(name string) {
	w.patch(name, "metadata: {deletionTimestamp: '2026-01-01T01:00:00Z'}")
}

func (w *world) placeholderOfSpare() string {
	return "hold/" + w.PlaceholdersLabelled("ip-203-0-113-2")[0].Name
}

// hide makes kinds unreadable, as a lack of rights does.
func (w *world) hide(kinds ...view.Kind) {
	for _, kind := range kinds {
		for _, object := range view.All[view.Object](w.View, kind) {
			w.Delete(view.KeyOf(object))
		}
		w.MarkUnreadable(kind, "cannot list "+string(kind))
	}
}

func (w *world) diagnose(targets ...string) diagnose.Report {
	var keys []view.Key
	for _, target := range targets {
		keys = append(keys, keyOf(target))
	}
	return diagnose.NewDoctor(w.Input).Diagnose(keys)
}

func reasonsOf(report diagnose.Report) []finding.Reason {
	reasons := []finding.Reason{}
	for _, f := range report.Findings {
		reasons = append(reasons, f.Reason)
	}
	return reasons
}
