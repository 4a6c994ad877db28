// Package traffic tests what a client on the wire sees of a reserved address, through MetalLB's
// speaker and kube-proxy. Every packet stays between three network namespaces of its own. It needs
// root, so `make test-traffic` runs it and `make test` does not.
package traffic
