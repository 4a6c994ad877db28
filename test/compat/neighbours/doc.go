// Package neighbours tests ipclaim beside programs that take long to build. `make test-compat` runs it.
package neighbours
