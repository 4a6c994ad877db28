package chaos

import (
	"bytes"
	"context"
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"sync"
	"sync/atomic"

	. "github.com/onsi/gomega"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// replica is a serve that reaches the API server through a proxy of its own.
type replica struct {
	*sandbox.Process

	upstream http.RoundTripper
	trap     *atomic.Pointer[trap]
	// cut is locked while nothing gets through, in either direction.
	cut sync.RWMutex
}

// trap catches the next write of a stage on its way to the API server.
type trap struct {
	stage  stage
	caught chan *heldWrite
}

// heldWrite goes on only when it is told to, whether or not its sender still waits.
type heldWrite struct {
	from *replica
	// store returns once the API server has dealt with the write, and answer lets the sender know.
	// Both may be called again.
	store, answer func()
}

func startReplica(c *harness.Case, kubeconfig string, armed *atomic.Pointer[trap], args []string) {
	upstream, err := rest.TransportFor(rest.AnonymousClientConfig(c.Config))
	c.Expect(err).NotTo(HaveOccurred())
	apiServer, err := url.Parse(c.Config.Host)
	c.Expect(err).NotTo(HaveOccurred())
	r, quiet := &replica{upstream: upstream, trap: armed}, log.New(io.Discard, "", 0)
	proxy := httptest.NewUnstartedServer(&httputil.ReverseProxy{
		Rewrite: func(request *httputil.ProxyRequest) { request.SetURL(apiServer) }, Transport: r, FlushInterval: -1, ErrorLog: quiet,
		// A server that is down sends no status.
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	})
	proxy.EnableHTTP2, proxy.Config.ErrorLog = true, quiet
	proxy.StartTLS()
	c.T.Cleanup(func() { proxy.Config.Close() })

	config, err := clientcmd.LoadFromFile(kubeconfig)
	c.Expect(err).NotTo(HaveOccurred())
	for _, cluster := range config.Clusters {
		cluster.Server, cluster.CertificateAuthorityData = proxy.URL, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: proxy.Certificate().Raw})
	}
	path := filepath.Join(c.T.TempDir(), "kubeconfig")
	c.Expect(clientcmd.WriteToFile(*config, path)).To(Succeed())
	r.Process, err = c.StartServe(append(args, "--kubeconfig="+path)...)
	c.Expect(err).NotTo(HaveOccurred())
}

func (r *replica) RoundTrip(request *http.Request) (response *http.Response, err error) {
	var body []byte
	if request.Body != nil {
		if body, err = io.ReadAll(request.Body); err != nil {
			return nil, err
		}
		request.Body = io.NopCloser(bytes.NewReader(body))
	}
	r.awaitLine()
	if armed := r.trap.Load(); armed != nil && armed.stage == stageOf(request, string(body)) && r.trap.CompareAndSwap(armed, nil) {
		answered := make(chan struct{})
		armed.caught <- &heldWrite{from: r, answer: sync.OnceFunc(func() { close(answered) }), store: sync.OnceFunc(func() {
			response, err = r.upstream.RoundTrip(request.WithContext(context.WithoutCancel(request.Context())))
		})}
		<-answered
	} else {
		response, err = r.upstream.RoundTrip(request)
	}
	if err == nil {
		response.Body = answer{response.Body, r}
	}
	return response, err
}

func (r *replica) awaitLine() {
	r.cut.RLock()
	defer r.cut.RUnlock()
}

// answer falls silent while the line is cut, as a watch does when its packets are dropped.
type answer struct {
	io.ReadCloser

	to *replica
}

func (a answer) Read(buffer []byte) (int, error) {
	defer a.to.awaitLine()
	return a.ReadCloser.Read(buffer)
}
