// Package stored holds every version of serve to the objects that earlier ones left in a cluster.
//
// Each directory in testdata/v1alpha1 is a set, recorded from the real serve and never edited:
//
//	at-rest/    objects in every phase, of which serve may update each status once, and nothing else
//	attach/     addresses on their way to a consumer, which serve must get them to
//	take-back/  addresses on their way back to a placeholder, likewise
//
// A version that stores something new adds a scene for it, and records a further set:
//
//	make build tools && go test ./test/compat/stored -run TestRecord -record NAME
package stored
