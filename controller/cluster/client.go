package cluster

import (
	"cmp"
	"context"
	"fmt"
	"net/http"

	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	authenticationclient "k8s.io/client-go/kubernetes/typed/authentication/v1"
	authorizationclient "k8s.io/client-go/kubernetes/typed/authorization/v1"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Client talks to one cluster. It has a client for each built-in group that it needs, speaking
// protobuf, because the whole clientset would add a fifth to the binary and to serve's memory.
type Client struct {
	Core           coreclient.CoreV1Interface
	Coordination   coordinationclient.CoordinationV1Interface
	Authentication authenticationclient.AuthenticationV1Interface
	Authorization  authorizationclient.AuthorizationV1Interface

	dynamic dynamic.Interface
	dryRun  []string
}

// New builds a client. It makes no request.
func New(config *rest.Config) (*Client, error) {
	config = rest.CopyConfig(config)
	config.QPS = -1 // the server's priority and fairness knows its own load better
	transport, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("setting up the connection to %s: %w", config.Host, err)
	}
	var c Client
	var errs [5]error
	c.dynamic, errs[0] = dynamic.NewForConfigAndClient(config, transport)
	config.ContentType = runtime.ContentTypeProtobuf
	config.AcceptContentTypes = runtime.ContentTypeProtobuf + "," + runtime.ContentTypeJSON
	c.Core, errs[1] = coreclient.NewForConfigAndClient(config, transport)
	c.Coordination, errs[2] = coordinationclient.NewForConfigAndClient(config, transport)
	c.Authentication, errs[3] = authenticationclient.NewForConfigAndClient(config, transport)
	c.Authorization, errs[4] = authorizationclient.NewForConfigAndClient(config, transport)
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, fmt.Errorf("setting up a client for %s: %w", config.Host, err)
	}
	return &c, nil
}

// Get reads one object from the server, past any cache.
func (c *Client) Get(ctx context.Context, key view.Key) (view.Object, error) {
	return decodeResult(key.Kind, c.request(http.MethodGet, key.Kind, key.Namespace).Name(key.Name).Do(ctx))
}

// request starts a JSON request for any kind.
func (c *Client) request(method string, kind view.Kind, namespace string) *rest.Request {
	return c.requestFor(method, resources[kind], namespace)
}

func (c *Client) requestFor(method string, resource Resource, namespace string) *rest.Request {
	root := "/apis/" + resource.GroupVersion().String()
	if resource.Group == "" {
		root = "/api/" + resource.Version
	}
	return c.Core.RESTClient().Verb(method).AbsPath(root).
		NamespaceIfScoped(namespace, resource.Namespaced && namespace != "").Resource(resource.Resource).
		SetHeader("Accept", runtime.ContentTypeJSON)
}

func decodeResult(kind view.Kind, result rest.Result) (view.Object, error) {
	if err := result.Error(); err != nil {
		return nil, err
	}
	data, _ := result.Raw() // its error is the one above
	return Decode(kind, data)
}
