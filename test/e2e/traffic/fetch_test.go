package traffic

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"time"

	"golang.org/x/sys/unix"

	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// fetch gets a page over a new connection, since conntrack would keep an old one working.
func fetch(client *sandbox.Host, ip string, timeout time.Duration) (string, error) {
	deadline := time.Now().Add(timeout)
	var conn *net.TCPConn
	err := client.Do(func() (err error) {
		dialer := net.Dialer{Deadline: deadline}
		conn, err = dialer.DialTCP(context.Background(), "tcp", netip.AddrPort{}, netip.AddrPortFrom(netip.MustParseAddr(ip), webPort))
		return err
	})
	if err != nil {
		return "", err
	}
	defer conn.Close()
	if err := cmp.Or(conn.SetDeadline(deadline), connectedAtOnce(conn)); err != nil {
		return "", err
	}
	if _, err := io.WriteString(conn, "GET / HTTP/1.0\r\n\r\n"); err != nil {
		return "", err
	}
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return "", fmt.Errorf("reading from %s: %w", ip, err)
	}
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	return string(page), err
}

// connectedAtOnce fails if a SYN was lost. TCP's retry would pass an outage off as a slow request.
func connectedAtOnce(conn *net.TCPConn) error {
	raw, err := conn.SyscallConn()
	if err != nil {
		return err
	}
	var info *unix.TCPInfo
	var infoErr error
	err = raw.Control(func(socket uintptr) {
		info, infoErr = unix.GetsockoptTCPInfo(int(socket), unix.IPPROTO_TCP, unix.TCP_INFO)
	})
	if err := cmp.Or(err, infoErr); err != nil {
		return err
	}
	if info.Total_retrans > 0 {
		return fmt.Errorf("%s dropped a SYN", conn.RemoteAddr())
	}
	return nil
}
