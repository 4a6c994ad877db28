package sandbox

import (
	"fmt"
	"math/rand/v2"
	"net"
	"strconv"
	"sync/atomic"
)

const loopback = "127.0.0.1"

// These ports lie below the range from which Linux serves outgoing connections, one of which could
// otherwise take a port before its server has started, or while that restarts.
const (
	firstPort = 10000
	portCount = 22000
)

var (
	// A random start keeps processes apart, and counting on from it keeps callers apart.
	portOffset = rand.IntN(portCount)
	portsTried atomic.Int64
)

// FreePort returns a loopback port that is not in use, and a different one each time.
func FreePort() (int, error) {
	var err error
	for range 100 {
		port := firstPort + (portOffset+int(portsTried.Add(1)))%portCount
		var listener net.Listener
		if listener, err = net.Listen("tcp", loopbackAddress(port)); err == nil {
			return port, listener.Close()
		}
	}
	return 0, fmt.Errorf("finding a free port: %w", err)
}

func freeAddress() (string, error) {
	port, err := FreePort()
	return loopbackAddress(port), err
}

func loopbackAddress(port int) string { return net.JoinHostPort(loopback, strconv.Itoa(port)) }
