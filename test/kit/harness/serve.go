package harness

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// release has those of serve's settings that the chart's RBAC depends on.
type release struct {
	namespace, placeholderNamespace, provisioner string
}

var usualRelease = release{sandbox.PlaceholderNamespace, sandbox.PlaceholderNamespace, v1alpha1.Provisioner}

// installed is a release whose ServiceAccount, RBAC and policies are in the cluster. Its Deployment is not.
type installed struct {
	deployment *appsv1.Deployment
	kubeconfig string
}

// StartServe starts serve for the stack's MetalLB as the chart would, leader election included, but
// with no ports. Arguments, written --flag=value, replace the chart's. It acts as sandbox.ServeUser,
// unless another provisioner or Lease namespace makes it a second release.
func (s *Stack) StartServe(args ...string) (*sandbox.Process, error) {
	wanted := release{
		namespace:            cmp.Or(flagValue(args, "--leader-election-namespace"), usualRelease.namespace),
		placeholderNamespace: cmp.Or(flagValue(args, "--placeholder-namespace"), usualRelease.placeholderNamespace),
		provisioner:          cmp.Or(flagValue(args, "--provisioner"), usualRelease.provisioner),
	}
	s.installing.Lock()
	defer s.installing.Unlock()
	current, ok := s.releases[wanted]
	if !ok {
		var err error
		if current, err = s.install(wanted); err != nil {
			return nil, fmt.Errorf("installing the chart: %w", err)
		}
		s.releases[wanted] = current
	}
	return s.ServeAs(current.deployment, current.kubeconfig, args...)
}

func (s *Stack) install(r release) (installed, error) {
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	name := "ipclaim"
	if r.namespace != usualRelease.namespace || r.provisioner != usualRelease.provisioner {
		name = fmt.Sprint("ipclaim-", len(s.releases))
	}
	manifest, err := RenderChart(name, r.namespace,
		fmt.Sprintf("{placeholderNamespace: %q, provisioner: %q, loadBalancerClass: %q, rbac: {publicClasses: false}, guardPolicy: {action: %s}, mutatingPolicy: {enabled: %t}}",
			r.placeholderNamespace, r.provisioner, s.LBClass, s.guardAction, s.mutating),
		"--api-versions=admissionregistration.k8s.io/v1beta1/MutatingAdmissionPolicy")
	if err != nil {
		return installed{}, err
	}
	deployment, err := One[appsv1.Deployment](manifest)
	if err != nil {
		return installed{}, err
	}
	if _, err = s.Kubernetes.CoreV1().Namespaces().Get(ctx, r.placeholderNamespace, metav1.GetOptions{}); apierrors.IsNotFound(err) {
		err = widenRoles(manifest, r.placeholderNamespace)
	}
	if err != nil {
		return installed{}, err
	}
	apply := s.Command(ctx, "kubectl", "apply", "--server-side", "--validate=false", "--filename=-")
	apply.Stdin = strings.NewReader(manifest.Only("ServiceAccount", "ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding",
		"ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding", "MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding").JSON())
	if output, err := apply.CombinedOutput(); err != nil {
		return installed{}, fmt.Errorf("%w: %s", err, output)
	}
	kubeconfig, err := s.KubeconfigFor(ctx, r.namespace, deployment.Spec.Template.Spec.ServiceAccountName)
	return installed{deployment, kubeconfig}, err
}

// widenRoles grants everywhere what the chart grants in a namespace that a test creates only later.
func widenRoles(manifest Manifest, namespace string) error {
	for _, object := range manifest.Only("Role", "RoleBinding") {
		if object.GetNamespace() != namespace {
			continue
		}
		if object.GetKind() == "RoleBinding" {
			if err := unstructured.SetNestedField(object.Object, "ClusterRole", "roleRef", "kind"); err != nil {
				return err
			}
		}
		object.SetKind("Cluster" + object.GetKind())
		object.SetNamespace("")
	}
	return nil
}

func flagValue(args []string, name string) string {
	for _, arg := range slices.Backward(args) {
		if value, ok := strings.CutPrefix(arg, name+"="); ok {
			return value
		}
	}
	return ""
}
