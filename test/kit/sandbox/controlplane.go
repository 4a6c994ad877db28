package sandbox

import (
	"cmp"
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"
)

// startEtcd returns the URL for clients. It does not wait, because the API server does.
func (c *Cluster) startEtcd() (string, error) {
	client, err := freeAddress()
	if err != nil {
		return "", err
	}
	peer, err := freeAddress()
	if err != nil {
		return "", err
	}
	_, err = c.startTool("etcd",
		"--data-dir="+c.path("etcd"),
		"--listen-client-urls=http://"+client,
		"--advertise-client-urls=http://"+client,
		"--listen-peer-urls=http://"+peer,
		"--initial-advertise-peer-urls=http://"+peer,
		"--initial-cluster=default=http://"+peer,
		"--unsafe-no-fsync",
		// Even a single member waits for an election.
		"--heartbeat-interval=20",
		"--election-timeout=100",
		"--log-level=warn",
	)
	return "http://" + client, err
}

func (c *Cluster) startAPIServer(ctx context.Context, o Options) (err error) {
	if c.etcdURL, err = c.startEtcd(); err != nil {
		return err
	}
	port, err := FreePort()
	if err != nil {
		return err
	}
	c.apiAddress = loopbackAddress(port)
	if err := c.writeCredentials(); err != nil {
		return err
	}
	if err := c.connect(); err != nil {
		return err
	}
	if err := c.writeAuditPolicy(o.KeepHistory); err != nil {
		return err
	}
	compaction := "5m"
	if o.KeepHistory {
		compaction = "0"
	}
	c.APIServer, err = c.startTool("kube-apiserver",
		fmt.Sprint("--feature-gates=MutatingAdmissionPolicy=", o.MutatingPolicies),
		fmt.Sprint("--runtime-config=admissionregistration.k8s.io/v1beta1=", o.MutatingPolicies),
		"--etcd-servers="+c.etcdURL,
		"--etcd-compaction-interval="+compaction,
		"--bind-address="+loopback,
		fmt.Sprint("--secure-port=", port),
		// The Service "kubernetes" may not have a loopback endpoint, so it gets none.
		"--advertise-address="+loopback,
		"--endpoint-reconciler-type=none",
		"--service-cluster-ip-range="+cmp.Or(o.ServiceRanges, "10.96.0.0/16,fd00:10:96::/108"),
		"--tls-cert-file="+c.path(certificateFile),
		"--tls-private-key-file="+c.path(keyFile),
		"--token-auth-file="+c.path(tokenFile),
		"--authorization-mode=RBAC",
		// OpenShift has it on.
		"--enable-admission-plugins=OwnerReferencesPermissionEnforcement",
		"--service-account-issuer=https://kubernetes.default.svc",
		"--service-account-key-file="+c.path(keyFile),
		"--service-account-signing-key-file="+c.path(keyFile),
		"--audit-policy-file="+c.path(auditPolicyFile),
		"--audit-log-path="+c.path(auditLogFile),
		// In megabytes: Writes reads one file, which must never rotate.
		"--audit-log-maxsize=100000",
		"--enable-priority-and-fairness=false",
		// Otherwise open watches delay a SIGTERM by a minute.
		"--shutdown-send-retry-after",
	)
	if err != nil {
		return err
	}
	return c.AwaitAPIServer(ctx)
}

// AwaitAPIServer waits until the API server is ready.
func (c *Cluster) AwaitAPIServer(ctx context.Context) error {
	return c.APIServer.await(ctx, func(ctx context.Context) error {
		return c.Kubernetes.Discovery().RESTClient().Get().AbsPath("/readyz").MaxRetries(0).Do(ctx).Error()
	})
}

func (c *Cluster) connect() (err error) {
	c.Kubeconfig = c.kubeconfigOf(AdminUser)
	if c.Config, err = clientcmd.BuildConfigFromFlags("", c.Kubeconfig); err != nil {
		return fmt.Errorf("reading %s: %w", c.Kubeconfig, err)
	}
	c.Config.QPS = -1
	if c.Kubernetes, err = kubernetes.NewForConfig(c.Config); err != nil {
		return fmt.Errorf("making a client: %w", err)
	}
	if c.dynamic, err = dynamic.NewForConfig(c.Config); err != nil {
		return fmt.Errorf("making a dynamic client: %w", err)
	}
	return nil
}

func (c *Cluster) startControllerManager(ctx context.Context) error {
	manager, err := c.startTool("kube-controller-manager",
		"--kubeconfig="+c.kubeconfigOf(ControllerManagerUser),
		"--controllers=garbagecollector,namespace,resourcequota,endpointslice,clusterrole-aggregation,serviceaccount",
		"--leader-elect=false",
		"--secure-port=0",
		"--kube-api-qps=1000",
		"--kube-api-burst=2000",
	)
	if err != nil {
		return err
	}
	// It has no port to ask, so look for its work.
	return manager.await(ctx, func(ctx context.Context) error {
		_, err := c.Kubernetes.CoreV1().ServiceAccounts(PlaceholderNamespace).Get(ctx, "default", metav1.GetOptions{})
		return err
	})
}
