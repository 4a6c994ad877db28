package traffic

import (
	"net"
	"testing"
	"time"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
)

func TestOneAddressServesTCPAndUDPFromTwoServices(t *testing.T) {
	s := newSite(t)
	s.Claim("dns", harness.OfFamily(v1alpha1.FamilyDual), func(claim *v1alpha1.IPAddressClaim) { claim.Spec.Shared = true })
	s.deploy("tcp", harness.Naming("dns"))
	s.deploy("udp", harness.Naming("dns"), func(service *corev1.Service) { service.Spec.Ports[0].Protocol = corev1.ProtocolUDP })
	s.awaitServing("tcp", s.web)
	for _, ip := range s.web {
		s.Eventually(s.askOverUDP).WithArguments(ip).Should(Equal("udp"))
	}

	keeps := s.WatchKeeps("udp", s.web[0])
	s.Delete(s.ServiceKey("tcp"))
	s.AwaitGone(s.ServiceKey("tcp"))
	s.awaitDataplane()
	for _, ip := range s.web {
		s.Expect(s.askOverUDP(ip)).To(Equal("udp"))
	}
	keeps.Check()
}

func (s *site) askOverUDP(ip string) (string, error) {
	var conn *net.UDPConn
	err := s.Client.Do(func() (err error) {
		conn, err = net.DialUDP("udp", nil, &net.UDPAddr{IP: net.ParseIP(ip), Port: webPort})
		return err
	})
	if err != nil {
		return "", err
	}
	defer conn.Close()
	s.Expect(conn.SetDeadline(time.Now().Add(answerTimeout))).To(Succeed())
	if _, err := conn.Write([]byte("?")); err != nil {
		return "", err
	}
	answer := make([]byte, 64)
	length, err := conn.Read(answer)
	return string(answer[:length]), err
}
