package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Write creates an object if before is nil, deletes it if after is nil, and otherwise patches it with the
// difference, so that fields which our structs lack are kept. An existing object must still be the version
// current. The result is nil after a deletion.
func (c *Client) Write(ctx context.Context, before, after, current view.Object, subresource ...string) (view.Object, error) {
	if before == nil {
		return c.Create(ctx, after)
	}
	key := view.KeyOf(before)
	if after == nil {
		return nil, c.Delete(ctx, key, preconditionsOf(current))
	}
	body, err := mergePatch(before, after, preconditionsOf(current))
	if err != nil {
		return nil, fmt.Errorf("encoding a patch of %s: %w", key, err)
	}
	return decodeResult(key.Kind, c.write(http.MethodPatch, key, string(types.MergePatchType)).
		Name(key.Name).SubResource(subresource...).Body(body).Do(ctx))
}

// Create stores a new object, whose TypeMeta must be set, and returns it as stored.
func (c *Client) Create(ctx context.Context, object view.Object) (view.Object, error) {
	key := view.KeyOf(object)
	body, err := json.Marshal(object)
	if err != nil {
		return nil, fmt.Errorf("encoding %s: %w", key, err)
	}
	request := c.write(http.MethodPost, key, runtime.ContentTypeJSON)
	if key.Kind == view.KindPolicy {
		// RBAC can limit a creation to one name only if it is a server-side apply.
		request = c.write(http.MethodPatch, key, string(types.ApplyYAMLPatchType)).Name(key.Name).Param("force", "true")
	}
	return decodeResult(key.Kind, request.Body(body).Do(ctx))
}

// Delete deletes an object, unless it has changed.
func (c *Client) Delete(ctx context.Context, key view.Key, at metav1.Preconditions) error {
	body, err := json.Marshal(metav1.DeleteOptions{Preconditions: &at, DryRun: c.dryRun})
	if err != nil {
		return fmt.Errorf("encoding the deletion of %s: %w", key, err)
	}
	return c.request(http.MethodDelete, key.Kind, key.Namespace).Name(key.Name).
		SetHeader("Content-Type", runtime.ContentTypeJSON).Body(body).Do(ctx).Error()
}

func preconditionsOf(object view.Object) metav1.Preconditions {
	return metav1.Preconditions{UID: new(object.GetUID()), ResourceVersion: new(object.GetResourceVersion())}
}

func (c *Client) write(method string, key view.Key, contentType string) *rest.Request {
	request := c.request(method, key.Kind, key.Namespace).Param("fieldManager", v1alpha1.FieldManager).SetHeader("Content-Type", contentType)
	// Our bodies come from structs, so the server need not decode them once more to look for typos.
	request.Param("fieldValidation", metav1.FieldValidationIgnore)
	for _, stage := range c.dryRun {
		request.Param("dryRun", stage)
	}
	return request
}

// DryRun gives a client whose writes the server judges and does not store.
func (c *Client) DryRun() *Client {
	dry := *c
	dry.dryRun = []string{metav1.DryRunAll}
	return &dry
}

func mergePatch(before, after view.Object, at metav1.Preconditions) ([]byte, error) {
	difference, err := differenceOf(before, after)
	if err != nil {
		return nil, err
	}
	preconditions, err := json.Marshal(struct {
		Metadata metav1.Preconditions `json:"metadata"`
	}{at})
	if err != nil {
		return nil, err
	}
	return jsonpatch.MergeMergePatches(difference, preconditions)
}

func differenceOf(before, after view.Object) ([]byte, error) {
	original, err := json.Marshal(before)
	if err != nil {
		return nil, err
	}
	modified, err := json.Marshal(after)
	if err != nil {
		return nil, err
	}
	return jsonpatch.CreateMergePatch(original, modified)
}
