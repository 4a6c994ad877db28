// Package gitops tests claims with the libraries and programs that Flux, Helm and Argo CD apply and wait with.
package gitops
