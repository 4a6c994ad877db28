package view

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
)

// EndpointSlices lists the slices of a Service.
func (v *View) EndpointSlices(service *corev1.Service) []*discoveryv1.EndpointSlice {
	return resolve[*discoveryv1.EndpointSlice](v, v.index[entry{index: slicesByService, namespace: service.Namespace, name: service.Name}])
}

// Events lists an object's events, oldest first, without those of an earlier object of its name.
func (v *View) Events(object Object) []*corev1.Event {
	key := KeyOf(object)
	events := resolve[*corev1.Event](v, v.index[entry{index: eventsByObject, namespace: key.Namespace, name: key.Name}])
	events = slices.DeleteFunc(events, func(event *corev1.Event) bool {
		about := event.InvolvedObject
		return Kind(about.Kind) != key.Kind || about.UID != "" && about.UID != object.GetUID()
	})
	slices.SortStableFunc(events, func(a, b *corev1.Event) int { return LastSeen(a).Compare(LastSeen(b)) })
	return events
}

// LastSeen gives the time of an event's last occurrence, whichever of the two event APIs wrote it.
func LastSeen(event *corev1.Event) time.Time {
	switch {
	case event.Series != nil:
		return event.Series.LastObservedTime.Time
	case !event.LastTimestamp.IsZero():
		return event.LastTimestamp.Time
	case !event.EventTime.IsZero():
		return event.EventTime.Time
	}
	return event.CreationTimestamp.Time
}
