package cli

import (
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/gather"
)

// Query is what the verbs that take targets share: where to read, which objects, and how to print.
type Query struct {
	gather.Source
	*Printer

	flags *genericclioptions.ResourceBuilderFlags
}

// NewQuery adds its flags to a verb, and completes the verb's arguments.
func NewQuery(cmd *cobra.Command, config *genericclioptions.ConfigFlags, out io.Writer, now func() time.Time, ownFormats ...string) Query {
	flags := new(genericclioptions.ResourceBuilderFlags).WithAllNamespaces(false).WithLabelSelector("")
	flags.AddFlags(cmd.Flags())
	source := gather.NewSource(config, cmd.Flags(), now)
	cmd.ValidArgsFunction = Complete(source)
	return Query{source, NewPrinter(cmd, out, ownFormats...), flags}
}

// Selection is the arguments together with -n, -A and -l.
type Selection struct {
	Targets       []Target
	Namespace     string
	AllNamespaces bool
	Selector      labels.Selector
}

// Select checks that arguments and flags fit together.
func (q Query) Select(args []string) (s Selection, err error) {
	s.Namespace, s.AllNamespaces = q.Namespace(), *q.flags.AllNamespaces
	if s.Selector, err = labels.Parse(*q.flags.LabelSelector); err != nil {
		return s, Usagef("-l: %w", err)
	}
	if s.Targets, err = parse(args, s.Namespace); err != nil {
		return s, err
	}
	for i, target := range s.Targets {
		switch {
		case !s.Selector.Empty() && (target.Name != "" || target.IP.IsValid()):
			return s, Usagef("-l cannot be combined with a name or an address")
		case s.AllNamespaces && target.Name != "" && target.Namespace != "":
			return s, Usagef("-A cannot be combined with the name of a %s; use -n", KindWord(target.Kind))
		case s.AllNamespaces:
			s.Targets[i].Namespace = ""
		}
	}
	return s, nil
}

// Scope says what has to be read, with the events of these kinds.
func (s Selection) Scope(eventsOf ...view.Kind) gather.Scope {
	scope := gather.Scope{Namespace: s.Namespace, Wide: s.Wide(), EventsOf: eventsOf}
	for _, target := range s.Targets {
		// A Gateway's Service may be in another namespace.
		if scope.Wide = scope.Wide || target.Kind == view.KindGateway; target.Name != "" {
			scope.Named = append(scope.Named, target.Key)
		}
	}
	return scope
}

// Wide reports whether the selection can lead out of its namespace.
func (s Selection) Wide() bool {
	return s.AllNamespaces || slices.ContainsFunc(s.Targets, func(target Target) bool { return target.Namespace == "" })
}

// In gives the selection with its pools in the namespace of a cluster's MetalLB.
func (s Selection) In(v *view.View) Selection {
	s.Targets = lists.Map(s.Targets, func(target Target) Target {
		if target.Kind == view.KindPool {
			target.Namespace = v.MetalLBNamespace
		}
		return target
	})
	return s
}
