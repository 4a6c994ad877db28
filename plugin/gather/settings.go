package gather

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/explain"
)

// The flags that serve and the other verbs have in common.
const (
	metalLBNamespaceFlag     = "metallb-namespace"
	placeholderNamespaceFlag = "placeholder-namespace"
	lbClassFlag              = "lb-class"
	provisionerFlag          = "provisioner"
	// gatewayNamespaceFlag may be repeated. Its values are kept with commas between them.
	gatewayNamespaceFlag = "gateway-namespace"
)

var defaults = partialSettings{
	metalLBNamespaceFlag:     "metallb-system",
	placeholderNamespaceFlag: "metallb-iad-system",
	lbClassFlag:              "",
	provisionerFlag:          v1alpha1.Provisioner,
}

// partialSettings has the settings that one source shows, by flag name.
type partialSettings map[string]string

// agrees reports whether a source is about the same installation as what is settled so far.
func (p partialSettings) agrees(other partialSettings) bool {
	return !slices.ContainsFunc([]string{metalLBNamespaceFlag, lbClassFlag, provisionerFlag}, func(name string) bool {
		ours, settled := p[name]
		theirs, shown := other[name]
		return settled && shown && ours != theirs
	})
}

// fitting picks the sources that agree, and failing those the only one there is: flags override it.
func (p partialSettings) fitting(sources []partialSettings) []partialSettings {
	if len(sources) == 1 {
		return sources
	}
	return lists.Keep(sources, p.agrees)
}

// learn takes what is still open from each source in turn.
func (p partialSettings) learn(sources ...partialSettings) {
	for _, other := range sources {
		for name, value := range other {
			if _, settled := p[name]; !settled {
				p[name] = value
			}
		}
	}
}

// discover finds the settings, from the most direct evidence to the least. MetalLB's own arguments
// come before serve's, which only repeat them and may be wrong, unless it takes serve to choose
// between several MetalLBs.
func discover(flags partialSettings, objects []view.Object) (view.Settings, diagnose.Instances) {
	known := maps.Clone(flags)
	controllers, serves := deployed(objects)
	if fitting := known.fitting(controllers); len(fitting) == 1 {
		known.learn(fitting...)
	}
	known.learn(known.fitting(serves)...)
	known.learn(known.fitting(controllers)...)
	known.learn(shownByObjects(objects, cmp.Or(known[provisionerFlag], v1alpha1.Provisioner)))

	_, classKnown := known[lbClassFlag]
	_, placeholdersKnown := known[placeholderNamespaceFlag]
	known.learn(defaults)
	instances := diagnose.Instances{LBClassAssumed: !classKnown, PlaceholdersAssumed: !placeholdersKnown, Others: map[string]string{}}
	for _, controller := range controllers {
		if controller[lbClassFlag] != known[lbClassFlag] && controller[metalLBNamespaceFlag] != known[metalLBNamespaceFlag] {
			instances.Others[controller[lbClassFlag]] = controller[metalLBNamespaceFlag]
		}
	}
	for _, object := range objects {
		if _, own := deployed([]view.Object{object}); len(own) > 0 && own[0][provisionerFlag] == known[provisionerFlag] && own[0][placeholderNamespaceFlag] == known[placeholderNamespaceFlag] {
			instances.Deployment = view.KeyOf(object)
		}
	}
	return view.Settings{
		MetalLBNamespace:     known[metalLBNamespaceFlag],
		PlaceholderNamespace: known[placeholderNamespaceFlag],
		LBClass:              known[lbClassFlag],
		Provisioner:          known[provisionerFlag],
		GatewayNamespaces:    strings.FieldsFunc(known[gatewayNamespaceFlag], func(char rune) bool { return char == ',' }),
	}, instances
}

// deployed reads the arguments of MetalLB's controllers and of serve, the usual instance first.
func deployed(objects []view.Object) (controllers, serves []partialSettings) {
	for _, object := range objects {
		deployment, ok := object.(*appsv1.Deployment)
		if !ok {
			continue
		}
		for _, container := range deployment.Spec.Template.Spec.Containers {
			words := slices.Concat(container.Command, container.Args)
			switch {
			case slices.Contains(words, "serve") && (strings.Contains(container.Image+container.Name+words[0], "ipclaim") || argument(words, placeholderNamespaceFlag, "", "own") != ""):
				shown := partialSettings{gatewayNamespaceFlag: strings.Join(explain.FlagValues(words, gatewayNamespaceFlag), ",")}
				for name, value := range defaults {
					shown[name] = argument(words, name, value, deployment.Namespace)
				}
				serves = append(serves, shown)
			case metallb.IsController(container, deployment.Spec.Template.Labels):
				controllers = append(controllers, partialSettings{
					metalLBNamespaceFlag: argument(words, "namespace", deployment.Namespace, deployment.Namespace),
					lbClassFlag:          argument(words, lbClassFlag, "", ""),
				})
			}
		}
	}
	usualFirst := func(a, b partialSettings) int { return cmp.Compare(a[lbClassFlag], b[lbClassFlag]) }
	slices.SortStableFunc(controllers, usualFirst)
	slices.SortStableFunc(serves, usualFirst)
	return slices.CompactFunc(controllers, maps.Equal), slices.CompactFunc(serves, maps.Equal)
}

// ShowsSettings reports whether a Deployment is MetalLB's controller or ours.
func ShowsSettings(deployment *appsv1.Deployment) bool {
	controllers, serves := deployed([]view.Object{deployment})
	return len(controllers)+len(serves) > 0
}

// argument gives the last value of a flag. A reference to a variable is taken to mean own, since
// that is how a pod passes its namespace.
func argument(words []string, name, value, own string) string {
	for _, value = range explain.FlagValues(words, name) {
		if strings.HasPrefix(value, "$(") {
			value = own
		}
	}
	return value
}

// shownByObjects reads the traces that running controllers leave, and goes by the majority.
func shownByObjects(objects []view.Object, provisioner string) partialSettings {
	var pools, states, placeholders, classes, served []string
	for _, object := range objects {
		switch typed := object.(type) {
		case *metallb.Pool:
			pools = append(pools, typed.Namespace)
		case *metallb.ConfigurationState:
			states = append(states, typed.Namespace)
		case *v1alpha1.IPAddressClass:
			if typed.Spec.Provisioner == provisioner && len(typed.Status.Conditions) > 0 {
				classes = append(classes, typed.Status.LoadBalancerClass)
			}
		case *corev1.Service:
			if typed.Labels[v1alpha1.PlaceholderLabel] == "true" && cmp.Or(typed.Annotations[v1alpha1.ProvisionerAnnotation], provisioner) == provisioner {
				placeholders = append(placeholders, typed.Namespace)
			}
			if metallb.Served(typed) {
				served = append(served, ptr.Deref(typed.Spec.LoadBalancerClass, ""))
			}
		}
	}
	shown := partialSettings{}
	shown.takeCommonest(metalLBNamespaceFlag, states)
	shown.takeCommonest(metalLBNamespaceFlag, pools)
	shown.takeCommonest(placeholderNamespaceFlag, placeholders)
	shown.takeCommonest(lbClassFlag, classes)
	shown.takeCommonest(lbClassFlag, served)
	return shown
}

// takeCommonest sets a setting to the commonest of some values, unless it is set. The default wins if it
// occurs at all, so that a stray object, or a tenant's labels, cannot hide the usual installation.
func (p partialSettings) takeCommonest(name string, values []string) {
	counts := map[string]int{}
	for _, value := range values {
		counts[value]++
	}
	if counts[defaults[name]] > 0 {
		p.learn(partialSettings{name: defaults[name]})
	} else if len(values) > 0 {
		p.learn(partialSettings{name: slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b string) int { return counts[a] - counts[b] })})
	}
}
