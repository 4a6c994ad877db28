// Package metallb tests the habits of MetalLB's controller that ipclaim relies on or must avoid, so
// that an upgrade which changes one fails here, by name. No code of ipclaim takes part.
//
// Every write of a test returns only when MetalLB has nothing left to do. So a test reads as a
// sequence of facts, and "it still waits" is as certain as "it has the address".
package metallb
