package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"time"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/ipclaim/kubectl-ipclaim/controller/cluster"
	"github.com/ipclaim/kubectl-ipclaim/controller/schedule"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/promises"
)

var (
	// errOutdated stands for Conflict, AlreadyExists and NotFound, which all mean "look again".
	errOutdated = apierrors.NewConflict(schema.GroupResource{}, "", errors.New("outdated"))
	errRefused  = apierrors.NewForbidden(schema.GroupResource{}, "", errors.New("refused"))
)

// store is the API server. What it holds and hands out is never changed in place.
type store struct {
	objects map[view.Key]view.Object
	version int
	now     time.Time
	notify  func(promises.Change)
}

func newStore(notify func(promises.Change)) *store {
	return &store{objects: map[view.Key]view.Object{}, now: time.Date(2030, time.January, 1, 0, 0, 0, 0, time.UTC), notify: notify}
}

func (s *store) keys() []view.Key {
	return slices.SortedFunc(maps.Keys(s.objects), view.Key.Compare)
}

func list[T view.Object](s *store) []T {
	var objects []T
	for _, object := range s.objects {
		if typed, ok := object.(T); ok {
			objects = append(objects, typed)
		}
	}
	slices.SortFunc(objects, func(a, b T) int { return view.KeyOf(a).Compare(view.KeyOf(b)) })
	return objects
}

func (s *store) timestamp() metav1.Time {
	return metav1.NewTime(s.now.Truncate(time.Second))
}

func (s *store) create(writer promises.Writer, object view.Object) (view.Object, error) {
	if s.objects[view.KeyOf(object)] != nil {
		return nil, errOutdated
	}
	next := withStatusOf(object, nil)
	next.SetUID(types.UID(fmt.Sprintf("u%04d", s.version)))
	next.SetCreationTimestamp(s.timestamp())
	next.SetGeneration(1)
	applyDefaults(next)
	return s.commit(writer, nil, next), nil
}

// update writes all but the status, if the stored object is still the version given.
func (s *store) update(writer promises.Writer, version string, object view.Object) (view.Object, error) {
	stored, err := s.at(view.KeyOf(object), version)
	if err != nil {
		return nil, err
	}
	next := withStatusOf(object, stored)
	gained := func(finalizer string) bool { return !slices.Contains(stored.GetFinalizers(), finalizer) }
	if stored.GetDeletionTimestamp() != nil && slices.ContainsFunc(next.GetFinalizers(), gained) {
		return nil, errRefused
	}
	applyDefaults(next)
	if next.SetGeneration(stored.GetGeneration()); !sameSpec(stored, next) {
		next.SetGeneration(stored.GetGeneration() + 1)
	}
	return s.commit(writer, stored, next), nil
}

func (s *store) updateStatus(writer promises.Writer, version string, object view.Object) (view.Object, error) {
	stored, err := s.at(view.KeyOf(object), version)
	if err != nil {
		return nil, err
	}
	next := withStatusOf(stored, object)
	// Unlike a custom resource's, a Service's status subresource takes annotations too.
	if service, ok := object.(*corev1.Service); ok {
		next.SetAnnotations(service.Annotations)
	}
	applyDefaults(next)
	return s.commit(writer, stored, next), nil
}

// show is the controller's write to a Service's status subresource, which takes all but the spec.
func (s *store) show(service *corev1.Service) view.Object {
	stored, next := s.objects[view.KeyOf(service)].(*corev1.Service), service.DeepCopy()
	if next.Spec = stored.Spec; !slices.Contains(next.ManagedFields, ourStatusWrite) {
		next.ManagedFields = append(next.ManagedFields, ourStatusWrite)
	}
	applyDefaults(next)
	return s.commit(promises.Controller, stored, next)
}

func (s *store) delete(writer promises.Writer, version string, key view.Key) error {
	stored, err := s.at(key, version)
	if err == nil && stored.GetDeletionTimestamp() == nil {
		next := clone(stored)
		next.SetDeletionTimestamp(new(s.timestamp()))
		next.SetGeneration(stored.GetGeneration() + 1)
		s.commit(writer, stored, next)
	}
	return err
}

func (s *store) outdated(write schedule.Write) bool {
	stored := s.objects[write.Key()]
	if write.Before == nil {
		return stored != nil
	}
	return stored == nil || stored.GetResourceVersion() != write.Current.GetResourceVersion()
}

// write takes one of the controller's requests. The result is nil after a deletion.
func (s *store) write(write schedule.Write) (view.Object, error) {
	switch {
	case s.outdated(write):
		return nil, errOutdated
	case write.Before == nil:
		return s.create(promises.Controller, write.After)
	case write.After == nil:
		return nil, s.delete(promises.Controller, write.Current.GetResourceVersion(), write.Key())
	case write.Show:
		return s.show(patched(s.objects[write.Key()], write.Before, write.After).(*corev1.Service)), nil
	case write.Status:
		return s.updateStatus(promises.Controller, write.Current.GetResourceVersion(), write.After)
	}
	return s.update(promises.Controller, write.Current.GetResourceVersion(), patched(s.objects[write.Key()], write.Before, write.After))
}

// patched applies only a difference, which leaves alone what the view has trimmed and what an earlier step wrote.
func patched(stored, before, after view.Object) view.Object {
	if reflect.DeepEqual(stored, before) {
		return after
	}
	encode := func(object view.Object) []byte {
		text, err := json.Marshal(object)
		must(err)
		return text
	}
	patch, err := jsonpatch.CreateMergePatch(encode(before), encode(after))
	must(err)
	text, err := jsonpatch.MergePatch(encode(stored), patch)
	must(err)
	result, err := cluster.Decode(view.KeyOf(stored).Kind, text)
	must(err)
	return result
}

// drop removes an object at once, whatever its finalizers.
func (s *store) drop(key view.Key) {
	next := clone(s.objects[key])
	next.SetFinalizers(nil)
	next.SetDeletionTimestamp(new(s.timestamp()))
	s.commit(promises.User, s.objects[key], next)
}

func (s *store) at(key view.Key, version string) (view.Object, error) {
	if stored := s.objects[key]; stored != nil && stored.GetResourceVersion() == version {
		return stored, nil
	}
	return nil, errOutdated
}

func (s *store) commit(writer promises.Writer, stored, next view.Object) view.Object {
	if stored != nil {
		trackProof(writer, stored, next)
		if next.SetResourceVersion(stored.GetResourceVersion()); reflect.DeepEqual(stored, next) {
			return stored
		}
	}
	s.version++
	next.SetResourceVersion(strconv.Itoa(s.version))
	change, key := promises.Change{Writer: writer, At: s.now, Before: stored}, view.KeyOf(next)
	if next.GetDeletionTimestamp() != nil && len(next.GetFinalizers()) == 0 {
		delete(s.objects, key)
	} else {
		s.objects[key], change.After = next, next
	}
	s.notify(change)
	return next
}

// garbage lists the objects whose owner is gone, or is being deleted in the foreground.
func (s *store) garbage() []view.Object {
	var garbage []view.Object
	for key, object := range s.objects {
		if slices.Contains(object.GetFinalizers(), metav1.FinalizerDeleteDependents) && object.GetDeletionTimestamp() != nil {
			garbage = append(garbage, object)
		}
		for _, ref := range object.GetOwnerReferences() {
			owner := s.objects[view.Key{Kind: view.Kind(ref.Kind), Namespace: key.Namespace, Name: ref.Name}]
			if object.GetDeletionTimestamp() == nil && (owner == nil || owner.GetUID() != ref.UID || slices.Contains(owner.GetFinalizers(), metav1.FinalizerDeleteDependents)) {
				garbage = append(garbage, object)
			}
		}
	}
	slices.SortFunc(garbage, func(a, b view.Object) int { return view.KeyOf(a).Compare(view.KeyOf(b)) })
	return garbage
}

// collect does the garbage collector's next write. No reference blocks its owner's deletion.
func (s *store) collect(object view.Object) {
	if object.GetDeletionTimestamp() == nil {
		must(s.delete(promises.User, object.GetResourceVersion(), view.KeyOf(object)))
		return
	}
	next := clone(object)
	next.SetFinalizers(slices.DeleteFunc(next.GetFinalizers(), func(name string) bool { return name == metav1.FinalizerDeleteDependents }))
	s.commit(promises.User, object, next)
}

// must is for errors that only a mistake in the simulation can cause.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
