// Package scale compares, in memory, what the rules and the plugin cost in a cluster and in one ten times as large.
package scale
