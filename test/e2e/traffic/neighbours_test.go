package traffic

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// answerTimeout is only for what must answer, and so is far above any normal run.
const answerTimeout = 30 * time.Second

// resolver is a protocol that finds who has an address on a link. The tests speak it themselves,
// since the kernel would answer from its cache.
type resolver interface {
	open() (socket int, err error)
	question(link *net.Interface, ip netip.Addr) ([]byte, unix.Sockaddr)
	// answer gives the address that a packet answers for. An unasked announcement is no answer.
	answer(packet []byte) netip.Addr
}

// asking keeps one probe from reading another's answers. The spare addresses do that for the kernel's.
var asking sync.Mutex

// answering gives those of the addresses that answer the client's ARP or NDP.
func (s *site) answering(ips []string) ([]string, error) {
	asking.Lock()
	defer asking.Unlock()
	var answered []string
	for _, ip := range ips {
		var protocol resolver = arp{}
		target, witness := netip.MustParseAddr(ip), s.witness[0]
		if target.Is6() {
			protocol, witness = ndp{}, s.witness[1]
		}
		err := s.Client.Do(func() error {
			ok, err := answers(protocol, target, netip.MustParseAddr(witness))
			if ok {
				answered = append(answered, ip)
			}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("asking who has %s: %w", ip, err)
		}
	}
	return answered, nil
}

// answers asks for the target and then for the witness. The speaker answers in order, so the
// witness's answer shows that the probe works and that the target's is not still on its way.
func answers(protocol resolver, target, witness netip.Addr) (bool, error) {
	link, err := net.InterfaceByName(sandbox.Link)
	if err != nil {
		return false, err
	}
	socket, err := protocol.open()
	if err != nil {
		return false, err
	}
	replies := os.NewFile(uintptr(socket), "replies")
	// Closing a packet socket waits for the kernel far longer than the probe takes.
	defer func() { go replies.Close() }()
	if err := replies.SetReadDeadline(time.Now().Add(answerTimeout)); err != nil {
		return false, err
	}
	for _, ip := range slices.Compact([]netip.Addr{target, witness}) {
		packet, to := protocol.question(link, ip)
		if err := unix.Sendto(socket, packet, 0, to); err != nil {
			return false, err
		}
	}
	for packet, answered := make([]byte, link.MTU), false; ; {
		length, err := replies.Read(packet)
		if err != nil {
			return false, fmt.Errorf("the witness %s does not answer: %w", witness, err)
		}
		ip := protocol.answer(packet[:length])
		if answered = answered || ip == target; ip == witness {
			return answered, nil
		}
	}
}

const socketFlags = unix.SOCK_NONBLOCK | unix.SOCK_CLOEXEC

// arp is RFC 826.
type arp struct{}

var (
	arpEtherType = binary.NativeEndian.Uint16([]byte{0x08, 0x06})
	// Ethernet, IPv4, and the lengths of their addresses.
	arpHeader            = []byte{0, 1, 0x08, 0x00, 6, 4}
	arpRequest, arpReply = []byte{0, 1}, []byte{0, 2}
	arpAsker             = netip.MustParseAddr(sandbox.SpareIPv4).AsSlice()
)

func (arp) open() (int, error) {
	return unix.Socket(unix.AF_PACKET, unix.SOCK_DGRAM|socketFlags, int(arpEtherType))
}

func (arp) question(link *net.Interface, ip netip.Addr) ([]byte, unix.Sockaddr) {
	everyone := &unix.SockaddrLinklayer{Protocol: arpEtherType, Ifindex: link.Index, Halen: 6, Addr: [8]byte{0xff, 0xff, 0xff, 0xff, 0xff, 0xff}}
	return slices.Concat(arpHeader, arpRequest, link.HardwareAddr, arpAsker, make([]byte, 6), ip.AsSlice()), everyone
}

func (arp) answer(packet []byte) netip.Addr {
	if len(packet) < 28 || !slices.Equal(packet[6:8], arpReply) || !slices.Equal(packet[24:28], arpAsker) {
		return netip.Addr{}
	}
	return netip.AddrFrom4([4]byte(packet[14:18]))
}

// ndp is RFC 4861.
type ndp struct{}

const (
	ndpSolicitation  = 135
	ndpAdvertisement = 136
	ndpSolicitedFlag = 0x40
	ndpHopLimit      = 255
)

func (ndp) open() (int, error) {
	socket, err := unix.Socket(unix.AF_INET6, unix.SOCK_RAW|socketFlags, unix.IPPROTO_ICMPV6)
	if err != nil {
		return 0, err
	}
	err = cmp.Or(
		unix.SetsockoptInt(socket, unix.IPPROTO_IPV6, unix.IPV6_MULTICAST_HOPS, ndpHopLimit),
		unix.Bind(socket, &unix.SockaddrInet6{Addr: netip.MustParseAddr(sandbox.SpareIPv6).As16()}),
	)
	if err != nil {
		unix.Close(socket)
		return 0, err
	}
	return socket, nil
}

func (ndp) question(link *net.Interface, ip netip.Addr) ([]byte, unix.Sockaddr) {
	group := &unix.SockaddrInet6{Addr: netip.MustParseAddr("ff02::1:ff00:0").As16(), ZoneId: uint32(link.Index)}
	copy(group.Addr[13:], ip.AsSlice()[13:])
	// The kernel fills in the checksum.
	header, senderOption := []byte{ndpSolicitation, 0, 0, 0, 0, 0, 0, 0}, []byte{1, 1}
	return slices.Concat(header, ip.AsSlice(), senderOption, link.HardwareAddr), group
}

func (ndp) answer(packet []byte) netip.Addr {
	if len(packet) < 24 || packet[0] != ndpAdvertisement || packet[4]&ndpSolicitedFlag == 0 {
		return netip.Addr{}
	}
	return netip.AddrFrom16([16]byte(packet[8:24]))
}
