package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// List reads the objects of a kind, in one namespace or in all, with a single request for each version that it tries.
func (c *Client) List(ctx context.Context, kind view.Kind, namespace string, selector fields.Selector) ([]view.Object, error) {
	request := func(resource Resource) *rest.Request {
		request := c.requestFor(http.MethodGet, resource, namespace)
		if !selector.Empty() {
			request.Param("fieldSelector", selector.String())
		}
		return request
	}
	resource := resources[kind]
	if !scheme.Scheme.IsGroupRegistered(resource.Group) {
		return listJSON(ctx, kind, request(resource))
	}
	objects, err := listBuiltin(ctx, kind, request(resource))
	if apierrors.IsNotFound(err) && resource.older != "" {
		resource.Version = resource.older
		return listJSON(ctx, kind, request(resource))
	}
	return objects, err
}

func listJSON(ctx context.Context, kind view.Kind, request *rest.Request) ([]view.Object, error) {
	result := request.Do(ctx)
	if err := result.Error(); err != nil {
		return nil, err
	}
	data, _ := result.Raw() // its error is the one above
	var list struct {
		Items []json.RawMessage `json:"items"`
	}
	if err := json.Unmarshal(data, &list); err != nil {
		return nil, fmt.Errorf("decoding a list of %s: %w", kind, err)
	}
	objects := make([]view.Object, len(list.Items))
	for i, item := range list.Items {
		object, err := Decode(kind, item)
		if err != nil {
			return nil, err
		}
		objects[i] = object
	}
	return objects, nil
}

// listBuiltin asks for protobuf, which is several times cheaper on a large cluster.
func listBuiltin(ctx context.Context, kind view.Kind, request *rest.Request) ([]view.Object, error) {
	list, err := scheme.Scheme.New(resources[kind].GroupVersion().WithKind(string(kind) + "List"))
	if err != nil {
		return nil, err
	}
	if err := request.SetHeader("Accept", runtime.ContentTypeProtobuf+","+runtime.ContentTypeJSON).Do(ctx).Into(list); err != nil {
		return nil, err
	}
	var objects []view.Object
	err = meta.EachListItem(list, func(item runtime.Object) error {
		object, err := meta.Accessor(item)
		objects = append(objects, object)
		return err
	})
	return objects, err
}

// LacksGroup reports whether the server is known not to serve a kind's API group. Discovery tells
// that even to a user whose list was forbidden.
func (c *Client) LacksGroup(ctx context.Context, kind view.Kind) bool {
	path := "/apis/" + resources[kind].GroupVersion().String()
	return resources[kind].Group != "" && apierrors.IsNotFound(c.Core.RESTClient().Get().AbsPath(path).Do(ctx).Error())
}
