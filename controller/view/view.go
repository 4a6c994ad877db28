// Package view is an indexed picture of a cluster, which the rules read and never change. Watches,
// lists or files fill it. It is not safe for concurrent use.
package view

import (
	"iter"
	"maps"
	"slices"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
)

// Settings say which MetalLB instance is fronted, and under which name.
type Settings struct {
	MetalLBNamespace     string
	PlaceholderNamespace string
	LBClass              string
	Provisioner          string
	// GatewayNamespaces are those in which Envoy Gateway makes the Services of Gateways.
	GatewayNamespaces []string
}

// View holds objects by key, and indexes them so that no rule has to scan a large kind.
type View struct {
	Settings

	objects map[Kind]map[Key]Object
	index   map[entry][]Key
	taken   takenSet
	pools   *metallb.Pools
	// revision grows with every change to the objects, the proposals or the rejections.
	revision uint64
	coverage Coverage
	notes
}

// New returns an empty view.
func New(settings Settings) *View {
	return &View{
		Settings: settings,
		objects:  map[Kind]map[Key]Object{},
		index:    map[entry][]Key{},
		taken:    newTakenSet(),
		notes:    newNotes(),
	}
}

// Put adds or replaces an object, which must not be changed afterwards.
func (v *View) Put(object Object) {
	key := KeyOf(object)
	if v.objects[key.Kind] == nil {
		v.objects[key.Kind] = map[Key]Object{}
	}
	v.reindex(key, v.objects[key.Kind][key], object)
	v.objects[key.Kind][key] = object
}

// Delete removes an object, if it is there.
func (v *View) Delete(key Key) {
	v.reindex(key, v.objects[key.Kind][key], nil)
	delete(v.objects[key.Kind], key)
	delete(v.rejections, key)
	delete(v.repairs, key)
	delete(v.refusedShows, key)
}

// Get returns an object, or nil.
func (v *View) Get(key Key) Object {
	return v.objects[key.Kind][key]
}

// Keys yields the keys of one kind in no order.
func (v *View) Keys(kind Kind) iter.Seq[Key] {
	return maps.Keys(v.objects[kind])
}

// All lists the objects of one kind, sorted by namespace and name.
func All[T Object](v *View, kind Kind) []T {
	return resolve[T](v, slices.SortedFunc(v.Keys(kind), Key.Compare))
}

func get[T Object](v *View, kind Kind, namespace, name string) T {
	object, _ := v.Get(Key{Kind: kind, Namespace: namespace, Name: name}).(T)
	return object
}

func resolve[T Object](v *View, keys []Key) []T {
	objects := make([]T, len(keys))
	for i, key := range keys {
		objects[i] = v.Get(key).(T)
	}
	return objects
}

// Clone gives a view of the same objects, with the same gaps, that can be changed on its own.
func (v *View) Clone() *View {
	clone := New(v.Settings)
	for _, objects := range v.objects {
		for _, object := range objects {
			clone.Put(object)
		}
	}
	clone.coverage = v.Coverage()
	return clone
}
