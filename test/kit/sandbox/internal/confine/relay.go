package confine

import (
	"fmt"
	"io"
	"net"
	"os"
)

// Endpoint is an address as net.Dial takes it.
type Endpoint struct{ Network, Address string }

// TCP is the endpoint at host:port.
func TCP(address string) Endpoint { return Endpoint{"tcp", address} }

// Unix is the endpoint at a socket file, which every network namespace can reach.
func Unix(path string) Endpoint { return Endpoint{"unix", path} }

// Relay passes the connections that arrive at From on to To.
type Relay struct{ From, To Endpoint }

// Start listens, and relays in the background until the result is closed.
func (r Relay) Start() (io.Closer, error) {
	if r.From.Network == "unix" {
		// A relay that was killed has left its socket behind.
		os.Remove(r.From.Address)
	}
	listener, err := net.Listen(r.From.Network, r.From.Address)
	if err != nil {
		return nil, fmt.Errorf("relaying to %s: %w", r.To.Address, err)
	}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go r.forward(client)
		}
	}()
	return listener, nil
}

// forward passes every failure on as a closed connection, which is what the peers would have seen.
func (r Relay) forward(client net.Conn) {
	defer client.Close()
	server, err := net.Dial(r.To.Network, r.To.Address)
	if err != nil {
		return
	}
	go func() {
		defer server.Close()
		_, _ = io.Copy(server, client)
	}()
	_, _ = io.Copy(client, server)
}
