package traffic

import (
	"context"
	"io"
	"net"
	"net/http"
	"sync/atomic"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const webPort = 80

var podsStarted atomic.Int32

// runPod does the kubelet's part for a Pod with the label app=name, and leaves its EndpointSlices
// to Kubernetes. The Pod is a web server in this process, on addresses of its own on the node.
func (s *site) runPod(node *sandbox.Node, namespace, name string) {
	s.T.Helper()
	ctx := s.T.Context()
	var ips []corev1.PodIP
	for _, ip := range node.PodIPs(int(podsStarted.Add(1))) {
		ips = append(ips, corev1.PodIP{IP: ip})
		s.serveName(node, ip, name)
	}

	pods := s.Kubernetes.CoreV1().Pods(namespace)
	var pod *corev1.Pod
	// A new namespace admits no Pod until it has its ServiceAccount.
	s.Eventually(func() (err error) {
		pod, err = pods.Create(ctx, &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"app": name}},
			Spec: corev1.PodSpec{
				NodeName: node.Name, TerminationGracePeriodSeconds: new(int64(0)),
				Containers: []corev1.Container{{Name: "web", Image: "never-pulled"}},
			},
		}, metav1.CreateOptions{})
		return err
	}).Should(Succeed())
	s.T.Cleanup(func() { s.Expect(pods.Delete(context.Background(), name, metav1.DeleteOptions{})).To(Succeed()) })
	pod.Status.Phase, pod.Status.PodIP, pod.Status.PodIPs = corev1.PodRunning, ips[0].IP, ips
	pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	s.Expect(pods.UpdateStatus(ctx, pod, metav1.UpdateOptions{})).Error().NotTo(HaveOccurred())
}

func (s *site) serveName(node *sandbox.Node, ip, name string) {
	s.T.Helper()
	s.Expect(node.IP(s.T.Context(), "address add "+ip+" dev lo")).Error().NotTo(HaveOccurred())
	var listener net.Listener
	// The kernel takes a moment to put an IPv6 address in use.
	s.Eventually(node.Do).WithArguments(func() (err error) {
		listener, err = net.ListenTCP("tcp", &net.TCPAddr{IP: net.ParseIP(ip), Port: webPort})
		return err
	}).Should(Succeed())
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, name) })}
	go func() { _ = server.Serve(listener) }()
	s.T.Cleanup(func() { server.Close() })

	var socket *net.UDPConn
	s.Expect(node.Do(func() (err error) {
		socket, err = net.ListenUDP("udp", &net.UDPAddr{IP: net.ParseIP(ip), Port: webPort})
		return err
	})).To(Succeed())
	s.T.Cleanup(func() { socket.Close() })
	go func() {
		for {
			_, client, err := socket.ReadFrom(make([]byte, 1))
			if err != nil {
				return
			}
			_, _ = socket.WriteTo([]byte(name), client) // the client misses the answer
		}
	}()
}
