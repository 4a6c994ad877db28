package sandbox

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"os"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/keyutil"
)

// Every program is a user of its own, so that Writes can tell them apart. All are in system:masters.
const (
	AdminUser             = "admin"
	MetalLBUser           = "metallb"
	ControllerManagerUser = "kube-controller-manager"
	// ServeUser has the name of the chart's ServiceAccount, so that Writes finds serve under either.
	ServeUser = "system:serviceaccount:" + PlaceholderNamespace + ":ipclaim"
)

const (
	certificateFile = "tls.crt"
	keyFile         = "tls.key"
	tokenFile       = "tokens.csv"

	credentialLifetime = 365 * 24 * time.Hour
)

// KubeconfigFor returns the path of a kubeconfig that acts as an existing ServiceAccount.
func (c *Cluster) KubeconfigFor(ctx context.Context, namespace, serviceAccount string) (string, error) {
	request := &authenticationv1.TokenRequest{
		Spec: authenticationv1.TokenRequestSpec{ExpirationSeconds: new(int64(credentialLifetime.Seconds()))},
	}
	granted, err := c.Kubernetes.CoreV1().ServiceAccounts(namespace).CreateToken(ctx, serviceAccount, request, metav1.CreateOptions{})
	if err != nil {
		return "", fmt.Errorf("getting a token for ServiceAccount %s/%s: %w", namespace, serviceAccount, err)
	}
	user := namespace + "." + serviceAccount
	return c.kubeconfigOf(user), c.writeKubeconfig(user, namespace, granted.Status.Token)
}

func (c *Cluster) kubeconfigOf(user string) string { return c.path(user + ".kubeconfig") }

func (c *Cluster) writeKubeconfig(user, namespace, token string) error {
	const name = "sandbox"
	config := clientcmdapi.NewConfig()
	config.Clusters[name] = &clientcmdapi.Cluster{Server: "https://" + c.apiAddress, CertificateAuthorityData: c.certificate}
	config.AuthInfos[user] = &clientcmdapi.AuthInfo{Token: token}
	config.Contexts[name] = &clientcmdapi.Context{Cluster: name, AuthInfo: user, Namespace: namespace}
	config.CurrentContext = name
	if err := clientcmd.WriteToFile(*config, c.kubeconfigOf(user)); err != nil {
		return fmt.Errorf("writing the kubeconfig of %s: %w", user, err)
	}
	return nil
}

func (c *Cluster) writeCredentials() (err error) {
	if c.certificate, err = writeCertificate(c.path(certificateFile), c.path(keyFile)); err != nil {
		return err
	}
	var tokens []byte
	for _, user := range []string{AdminUser, ServeUser, MetalLBUser, ControllerManagerUser} {
		token := rand.Text()
		tokens = fmt.Appendf(tokens, "%s,%s,%[2]s,system:masters\n", token, user)
		if err := c.writeKubeconfig(user, metav1.NamespaceDefault, token); err != nil {
			return err
		}
	}
	if err := os.WriteFile(c.path(tokenFile), tokens, 0o600); err != nil {
		return fmt.Errorf("writing tokens: %w", err)
	}
	return nil
}

// writeCertificate makes a self-signed certificate for the loopback address, and returns it as PEM.
// The key is elliptic because an RSA key takes a noticeable part of the start to make.
func writeCertificate(certificatePath, keyPath string) ([]byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, fmt.Errorf("making a key: %w", err)
	}
	keyPEM, err := keyutil.MarshalPrivateKeyToPEM(key)
	if err != nil {
		return nil, fmt.Errorf("encoding a key: %w", err)
	}
	template := &x509.Certificate{
		Subject:               pkix.Name{CommonName: "sandbox"},
		IPAddresses:           []net.IP{net.ParseIP(loopback)},
		NotBefore:             time.Now().Add(-time.Hour),
		NotAfter:              time.Now().Add(credentialLifetime),
		KeyUsage:              x509.KeyUsageDigitalSignature | x509.KeyUsageCertSign,
		ExtKeyUsage:           []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		BasicConstraintsValid: true,
		IsCA:                  true,
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, fmt.Errorf("making a certificate: %w", err)
	}
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})
	if err := errors.Join(keyutil.WriteKey(keyPath, keyPEM), os.WriteFile(certificatePath, certificate, 0o600)); err != nil {
		return nil, fmt.Errorf("writing a certificate: %w", err)
	}
	return certificate, nil
}
