// Package cli is what the verbs share: reading arguments, printing, and exit codes.
package cli

import (
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/gateway"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Target is one argument: an object, all objects of a kind if it has no name, or an IP address.
type Target struct {
	view.Key

	IP netip.Addr
}

// spelling lists a kind's names, the usual one first.
type spelling struct {
	kind  view.Kind
	words []string
}

var spellings = []spelling{
	{view.KindService, []string{"service", "svc", "services"}},
	{view.KindGateway, []string{"gateway", "gateways", "gtw"}},
	{view.KindClaim, []string{"claim", "claims", "ipclaim", "ipclaims", "ipaddressclaim", "ipaddressclaims"}},
	{view.KindClass, []string{"class", "classes", "ipclass", "ipclasses", "ipaddressclass", "ipaddressclasses"}},
	{view.KindAddress, []string{"address", "addresses", "ip", "ipaddr", "ipaddress", "ipaddresses"}},
	{view.KindPool, []string{"pool", "pools", "ipaddresspool", "ipaddresspools"}},
}

// KindWord is how a command line names a kind.
func KindWord(kind view.Kind) string {
	for _, s := range spellings {
		if s.kind == kind {
			return s.words[0]
		}
	}
	return strings.ToLower(string(kind))
}

func kindOf(word string) (view.Kind, bool) {
	word = strings.ToLower(word)
	for _, suffix := range []string{"." + v1alpha1.Group, "." + gateway.GroupVersion.Group, "." + metallb.GroupVersion.Group, "." + v1alpha1.GroupVersion.Version, ".v1.", ".v1"} {
		word = strings.TrimSuffix(word, suffix)
	}
	for _, s := range spellings {
		if slices.Contains(s.words, word) {
			return s.kind, true
		}
	}
	return "", false
}

// parse reads KIND/NAME and IP arguments, or KIND[,KIND] followed by names.
func parse(args []string, namespace string) ([]Target, error) {
	var targets []Target
	var kinds []view.Kind
	named := false
	for i, arg := range args {
		word, name, slashed := strings.Cut(arg, "/")
		ip := v1alpha1.ParseIP(arg)
		var err error
		switch {
		case slashed && v1alpha1.ParseIP(word).IsValid():
			err = Usagef("%.64q is a range; name one address", arg)
		case slashed && len(kinds) > 0:
			err = Usagef("%.64q names its own kind, so %q must not come before it; for a namespace, use -n", arg, args[0])
		case slashed:
			var own []view.Kind
			if own, err = parseKinds(word); err == nil {
				targets, err = appendNamed(targets, own, namespace, name)
			}
		case len(kinds) > 0:
			targets, err = appendNamed(targets, kinds, namespace, arg)
			named = true
		case ip.IsValid():
			targets = append(targets, Target{Key: view.Key{Kind: view.KindAddress}, IP: ip})
		case i == 0:
			kinds, err = parseKinds(arg)
		default:
			err = Usagef("%.64q needs a kind, as in svc/%.64[1]s", arg)
		}
		if err != nil {
			return nil, err
		}
	}
	if !named {
		for _, kind := range kinds {
			targets = append(targets, Target{Key: keyOf(kind, namespace, "")})
		}
	}
	return targets, nil
}

func parseKinds(text string) ([]view.Kind, error) {
	var kinds []view.Kind
	for word := range strings.SplitSeq(text, ",") {
		kind, ok := kindOf(word)
		if !ok {
			return nil, Usagef("%.64q is neither an IP address nor one of service, gateway, claim, class, address and pool; name an object as in svc/NAME", word)
		}
		kinds = append(kinds, kind)
	}
	return kinds, nil
}

func appendNamed(targets []Target, kinds []view.Kind, namespace, name string) ([]Target, error) {
	if name == "" || len(content.IsPathSegmentName(name)) > 0 {
		return nil, Usagef("%.64q is not the name of an object; for a namespace, use -n", name)
	}
	for _, kind := range kinds {
		if ip := v1alpha1.ParseIP(name); kind == view.KindAddress && ip.IsValid() {
			targets = append(targets, Target{Key: view.Key{Kind: kind}, IP: ip})
		} else {
			targets = append(targets, Target{Key: keyOf(kind, namespace, name)})
		}
	}
	return targets, nil
}

func keyOf(kind view.Kind, namespace, name string) view.Key {
	// A pool is in MetalLB's namespace, which Selection.In fills in.
	if kind == view.KindClass || kind == view.KindAddress || kind == view.KindPool {
		namespace = ""
	}
	return view.Key{Kind: kind, Namespace: namespace, Name: name}
}

// CheckName fails for text that no object can have as its name.
func CheckName(what, name string) error {
	if problems := validation.IsDNS1123Subdomain(name); len(problems) > 0 {
		return Usagef("%s %.64q is not a valid name", what, name)
	}
	return nil
}

// ParseUser reads an argument that names one Service or Gateway.
func ParseUser(arg, namespace string) (view.Key, error) {
	targets, err := parse([]string{arg}, namespace)
	if err != nil || len(targets) != 1 || targets[0].Name == "" || (targets[0].Kind != view.KindService && targets[0].Kind != view.KindGateway) {
		return view.Key{}, Usagef("%.64q is neither svc/NAME nor gateway/NAME", arg)
	}
	return targets[0].Key, nil
}
