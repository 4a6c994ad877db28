package cluster

import (
	"context"
	"fmt"
	"net/http"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Client talks to one cluster.
type Client struct {
	// Builtin serves Kubernetes' own kinds, as protobuf.
	Builtin kubernetes.Interface
	dynamic dynamic.Interface
	dryRun  bool
}

// New builds a client. It makes no request.
func New(config *rest.Config) (*Client, error) {
	config = rest.CopyConfig(config)
	config.QPS = -1 // the server's priority and fairness knows its own load better
	transport, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("setting up the connection to %s: %w", config.Host, err)
	}
	untyped, err := dynamic.NewForConfigAndClient(config, transport)
	if err != nil {
		return nil, fmt.Errorf("setting up a client for %s: %w", config.Host, err)
	}
	config.ContentType = runtime.ContentTypeProtobuf
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	builtin, err := kubernetes.NewForConfigAndClient(config, transport)
	if err != nil {
		return nil, fmt.Errorf("setting up a client for %s: %w", config.Host, err)
	}
	return &Client{Builtin: builtin, dynamic: untyped}, nil
}

// Get reads one object from the server, past any cache.
func (c *Client) Get(ctx context.Context, key view.Key) (view.Object, error) {
	return decodeResult(key.Kind, c.request(http.MethodGet, key.Kind, key.Namespace).Name(key.Name).Do(ctx))
}

// request starts a JSON request for any kind.
func (c *Client) request(method string, kind view.Kind, namespace string) *rest.Request {
	resource := resources[kind]
	root := "/apis/" + resource.GroupVersion().String()
	if resource.Group == "" {
		root = "/api/" + resource.Version
	}
	return c.Builtin.CoreV1().RESTClient().Verb(method).AbsPath(root).
		NamespaceIfScoped(namespace, resource.Namespaced && namespace != "").Resource(resource.Resource).
		SetHeader("Accept", runtime.ContentTypeJSON)
}

func decodeResult(kind view.Kind, result rest.Result) (view.Object, error) {
	if err := result.Error(); err != nil {
		return nil, err
	}
	data, err := result.Raw()
	if err != nil {
		return nil, err
	}
	return Decode(kind, data)
}
