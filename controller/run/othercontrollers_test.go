package run

import (
	"testing"
	"time"

	. "github.com/onsi/gomega"
	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestALeaseRunsOutByOurClock(t *testing.T) {
	// Times are in seconds.
	type look struct {
		now, renewed int
		held         bool
	}
	for name, test := range map[string]struct {
		lasts int32
		looks []look
	}{
		"left long ago":              {15, []look{{100, 0, false}, {102, 0, false}}},
		"renewed and then left":      {15, []look{{1, 0, true}, {10, 10, true}, {24, 10, true}, {25, 10, false}}},
		"a holder with a slow clock": {15, []look{{100, 0, false}, {102, 2, true}, {116, 2, true}}},
		"dated in the future":        {15, []look{{0, 9999, true}, {14, 9999, true}, {15, 9999, false}}},
		"said to last for a day":     {86400, []look{{59, 0, true}, {60, 0, false}}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newOtherControllers(nil, Options{})
			for _, look := range test.looks {
				lease := coordinationv1.Lease{Spec: coordinationv1.LeaseSpec{
					HolderIdentity: new("older"), LeaseDurationSeconds: &test.lasts, RenewTime: new(metav1.NewMicroTime(time.Unix(int64(look.renewed), 0))),
				}}
				held := r.held(olderCoreLease, []coordinationv1.Lease{lease}, time.Unix(int64(look.now), 0))
				NewWithT(t).Expect(held != nil).To(Equal(look.held), "%+v", look)
			}
		})
	}
}
