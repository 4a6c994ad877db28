package run

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"strings"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/cert"
)

const headerTimeout = 10 * time.Second

type server struct {
	listener net.Listener
	handler  http.Handler
}

// listen opens the ports before anything else starts, so that one which is taken is an error at once.
func (p *process) listen() ([]server, error) {
	var servers []server
	if p.HealthAddress != "" {
		listener, err := net.Listen("tcp", p.HealthAddress)
		if err != nil {
			return nil, fmt.Errorf("opening the health port: %w", err)
		}
		servers = append(servers, server{listener, p.healthHandler()})
	}
	if p.MetricsAddress == "" {
		return servers, nil
	}
	listener, err := net.Listen("tcp", p.MetricsAddress)
	if err != nil {
		return nil, fmt.Errorf("opening the metrics port: %w", err)
	}
	handler := p.metricsHandler()
	if p.MetricsSecure {
		certificate, err := selfSigned()
		if err != nil {
			return nil, fmt.Errorf("making a certificate for the metrics port: %w", err)
		}
		listener = tls.NewListener(listener, &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12})
		handler = p.authorized(handler)
	}
	return append(servers, server{listener, handler}), nil
}

func (s server) serve(ctx context.Context, log *slog.Logger) error {
	web := &http.Server{Handler: s.handler, ReadHeaderTimeout: headerTimeout, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelInfo)}
	defer context.AfterFunc(ctx, func() { _ = web.Close() })()
	if err := web.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("serving on %s: %w", s.listener.Addr(), err)
	}
	return nil
}

func (p *process) healthHandler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("/healthz", func(w http.ResponseWriter, request *http.Request) {
		if err := errors.Join(p.elector.Check(request), p.watchdog.check(time.Now())); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "ok\n")
	})
	mux.HandleFunc("/readyz", func(w http.ResponseWriter, _ *http.Request) {
		if why := p.roleCheck.whyUnready(); why != "" {
			http.Error(w, why, http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "ok\n")
	})
	return mux
}

func (p *process) metricsHandler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/metrics", p.metrics)
	if p.Profiling {
		mux.HandleFunc("/debug/pprof/", pprof.Index)
		mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
		mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	}
	return mux
}

func selfSigned() (tls.Certificate, error) {
	certificate, key, err := cert.GenerateSelfSignedCertKey("localhost", nil, nil)
	if err != nil {
		return tls.Certificate{}, err
	}
	return tls.X509KeyPair(certificate, key)
}

// authorized lets through those whose bearer token the API server would let get the same path.
func (p *process) authorized(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		status, err := p.review(request)
		if err != nil {
			p.Log.Warn("cannot check a request for metrics", "error", err)
		}
		if status != http.StatusOK {
			http.Error(w, http.StatusText(status), status)
			return
		}
		next.ServeHTTP(w, request)
	})
}

func (p *process) review(request *http.Request) (int, error) {
	token, ok := strings.CutPrefix(request.Header.Get("Authorization"), "Bearer ")
	if !ok || token == "" {
		return http.StatusUnauthorized, nil
	}
	identity, err := p.client.Authentication.TokenReviews().Create(request.Context(),
		&authenticationv1.TokenReview{Spec: authenticationv1.TokenReviewSpec{Token: token}}, metav1.CreateOptions{})
	if err != nil {
		return http.StatusInternalServerError, err
	}
	if !identity.Status.Authenticated {
		return http.StatusUnauthorized, nil
	}
	user, extra := identity.Status.User, map[string]authorizationv1.ExtraValue{}
	for key, values := range user.Extra {
		extra[key] = authorizationv1.ExtraValue(values)
	}
	access, err := p.client.Authorization.SubjectAccessReviews().Create(request.Context(), &authorizationv1.SubjectAccessReview{
		Spec: authorizationv1.SubjectAccessReviewSpec{
			User: user.Username, UID: user.UID, Groups: user.Groups, Extra: extra,
			NonResourceAttributes: &authorizationv1.NonResourceAttributes{Verb: "get", Path: request.URL.Path},
		},
	}, metav1.CreateOptions{})
	if err != nil {
		return http.StatusInternalServerError, err
	}
	if !access.Status.Allowed {
		return http.StatusForbidden, nil
	}
	return http.StatusOK, nil
}
