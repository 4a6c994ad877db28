// Package chaos runs tenants' work on a real cluster with two replicas of serve, and breaks one
// thing after another at a chosen write of a handover.
package chaos
