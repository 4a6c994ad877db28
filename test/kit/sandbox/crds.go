package sandbox

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/yaml"
)

var crdResource = schema.GroupVersionResource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"}

// InstallCRDs applies the CRDs in dir, one to a .yaml file, and waits until they can be used.
func (c *Cluster) InstallCRDs(ctx context.Context, dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return fmt.Errorf("installing CRDs: %w", err)
	}
	var resources []schema.GroupResource
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".yaml" {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		name, err := c.applyCRD(ctx, path)
		if err != nil {
			return fmt.Errorf("installing %s: %w", path, err)
		}
		resources = append(resources, schema.ParseGroupResource(name))
	}
	if len(resources) == 0 {
		return fmt.Errorf("installing CRDs: %s has no .yaml file", dir)
	}
	return c.APIServer.await(ctx, func(context.Context) error { return c.discovered(resources) })
}

func (c *Cluster) applyCRD(ctx context.Context, path string) (name string, err error) {
	manifest, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	var crd unstructured.Unstructured
	if err := yaml.Unmarshal(manifest, &crd); err != nil {
		return "", err
	}
	options := metav1.ApplyOptions{FieldManager: "sandbox", Force: true}
	_, err = c.dynamic.Resource(crdResource).Apply(ctx, crd.GetName(), &crd, options)
	return crd.GetName(), err
}

// discovered asks discovery, which lists a CRD a moment after it is established. A kubectl that
// came in between would cache the gap.
func (c *Cluster) discovered(resources []schema.GroupResource) error {
	_, lists, err := discovery.ServerGroupsAndResources(c.Kubernetes.Discovery())
	if err != nil {
		return err
	}
	served, err := discovery.GroupVersionResources(lists)
	if err != nil {
		return err
	}
	missing := slices.Clone(resources)
	for resource := range served {
		missing = slices.DeleteFunc(missing, func(r schema.GroupResource) bool { return r == resource.GroupResource() })
	}
	if len(missing) > 0 {
		return fmt.Errorf("it does not serve %v", missing)
	}
	return nil
}
