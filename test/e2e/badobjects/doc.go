// Package badobjects shows that a malformed, enormous or forged object harms only itself, and that
// a write which the API server rejects gives a finding and a back-off.
package badobjects
