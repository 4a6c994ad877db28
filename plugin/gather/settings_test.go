package gather

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/plugin/manifest"
)

func deployment(namespace, image, args string) string {
	return fmt.Sprintf("---\napiVersion: apps/v1\nkind: Deployment\nmetadata: {name: d, namespace: %s}\n"+
		"spec: {template: {spec: {containers: [{name: c, image: %q, args: [%s]}]}}}\n", namespace, image, args)
}

func metalLB(namespace, args string) string {
	return deployment(namespace, "registry.example/metallb/controller:v0.16.2", args)
}

func serve(args string) string {
	return deployment("ipclaim", "registry.example/kubectl-ipclaim:v1", "serve, "+args)
}

func pool(namespace string) string {
	return "---\napiVersion: metallb.io/v1beta1\nkind: IPAddressPool\nmetadata: {name: p, namespace: " + namespace + "}\n"
}

func placeholder(namespace string) string {
	return "---\napiVersion: v1\nkind: Service\nmetadata: {name: s, namespace: " + namespace + ", labels: {" + v1alpha1.PlaceholderLabel + ": 'true'}}\n"
}

func TestDiscovery(t *testing.T) {
	const served = "---\napiVersion: v1\nkind: Service\nmetadata: {name: s, annotations: {metallb.io/ip-allocated-from-pool: p}}\n" +
		"spec: {loadBalancerClass: seen}\nstatus: {loadBalancer: {ingress: [{ip: 192.0.2.1}]}}\n"
	const class = "---\napiVersion: local.sdn.cozystack.io/v1alpha1\nkind: IPAddressClass\nmetadata: {name: c}\nspec: {provisioner: " + v1alpha1.Provisioner + "}\n" +
		"status: {loadBalancerClass: reported, conditions: [{type: Accepted}]}\n"
	two := metalLB("lb-b", "--lb-class=b") + metalLB("lb-a", "")
	for name, test := range map[string]struct {
		files string
		flags partialSettings
		// want is MetalLB's namespace, its --lb-class and the placeholder namespace.
		want string
	}{
		"nothing":                    {files: "---", want: "metallb-system  metallb-iad-system"},
		"MetalLB's arguments":        {files: metalLB("lb", "-lb-class, x") + pool("stray"), want: "lb x metallb-iad-system"},
		"its speaker is not it":      {files: deployment("lb", "registry.example/metallb/speaker", "--lb-class=x"), want: "metallb-system  metallb-iad-system"},
		"serve's arguments":          {files: serve("--metallb-namespace=lb, --lb-class=x, --placeholder-namespace=$(POD_NAMESPACE)"), want: "lb x ipclaim"},
		"MetalLB's beat serve's":     {files: metalLB("lb", "--lb-class=x") + serve("--lb-class=typo, --placeholder-namespace=spare"), want: "lb x spare"},
		"objects":                    {files: pool("lb") + pool("lb") + pool("stray") + placeholder("spare") + served, want: "lb seen spare"},
		"the class's status":         {files: class + served, want: "metallb-system reported metallb-iad-system"},
		"forged labels lose":         {files: placeholder("tenant") + placeholder("tenant") + placeholder("metallb-iad-system"), want: "metallb-system  metallb-iad-system"},
		"flags override":             {files: metalLB("lb", "--lb-class=x") + placeholder("spare"), flags: partialSettings{lbClassFlag: "", placeholderNamespaceFlag: "mine"}, want: "lb  mine"},
		"of two, the usual":          {files: two, want: "lb-a  metallb-iad-system"},
		"or the one that serve uses": {files: two + serve("--metallb-namespace=lb-b, --lb-class=b"), want: "lb-b b metallb-iad-system"},
		"or the one asked for":       {files: two + serve("--metallb-namespace=lb-a"), flags: partialSettings{lbClassFlag: "b"}, want: "lb-b b metallb-iad-system"},
	} {
		t.Run(name, func(t *testing.T) {
			g := NewWithT(t)
			files, err := manifest.Read(manifest.Request{Paths: []string{"-"}, Stdin: strings.NewReader(test.files)})
			g.Expect(err).NotTo(HaveOccurred())
			flags := partialSettings{}
			flags.learn(test.flags)
			settings, instances := discover(flags, files.Objects)
			g.Expect(settings.MetalLBNamespace + " " + settings.LBClass + " " + settings.PlaceholderNamespace).To(Equal(test.want))
			g.Expect(instances.Others).To(HaveLen(strings.Count(test.files, two)))
		})
	}
}
