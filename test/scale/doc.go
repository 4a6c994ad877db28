// Package scale has Go benchmarks that compare a cluster of 10,000 claims with one of 1,000, in memory.
package scale
