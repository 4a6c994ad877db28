package rulestest

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/uuid"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Cluster stands in for the API server, the controller's loop and MetalLB. Add, Edit and Delete
// change only what they are told to; Settle lets the controller and MetalLB react.
type Cluster struct {
	View    *view.View
	Env     plan.Env
	MetalLB MetalLB
	// Crashes makes the controller forget each plan after its first write, and MetalLB react to each.
	Crashes bool
	// Writes lists the steps that were applied.
	Writes []plan.Step
	// AroundChange is given each change to the view, and has to call store.
	AroundChange func(before, after view.Object, store func())

	t       testing.TB
	version int
}

// New gives a cluster with nothing but Tenant and PlaceholderNamespace, and a controller in both roles.
func New(t testing.TB) *Cluster {
	c := &Cluster{
		t:            t,
		View:         view.New(view.Settings{MetalLBNamespace: MetalLBNamespace, PlaceholderNamespace: PlaceholderNamespace, Provisioner: v1alpha1.Provisioner}),
		Env:          plan.Env{Now: time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC), Random: counter(), Core: true, Driver: true, ReleaseTimeout: plan.DefaultReleaseTimeout},
		AroundChange: func(_, _ view.Object, store func()) { store() },
	}
	return c.Add(Namespace(Tenant), Namespace(PlaceholderNamespace))
}

// counter gives base32 text that never repeats and is the same in every run.
func counter() func() string {
	calls := 0
	return func() string {
		calls++
		return strings.Map(func(digit rune) rune { return digit - '0' + 'A' }, fmt.Sprintf("%026d", calls))
	}
}

// WithPublic adds the usual class, and its pool with these edits.
func (c *Cluster) WithPublic(pool ...Edit) *Cluster {
	return c.Add(Pool(Public, pool...), Class(Public))
}

// WithBound adds the usual class and pool, and settles with claim web bound to First.
func (c *Cluster) WithBound(claim ...Edit) *Cluster {
	return c.WithPublic().Add(Claim("web", claim...)).Settle()
}

// WithAttached is WithBound, settled with Service web using the claim.
func (c *Cluster) WithAttached(service ...Edit) *Cluster {
	return c.WithBound().Add(Service("web", Using("web"), All(service...))).Settle()
}

// Add creates objects, each younger than the one before, and none brand new.
func (c *Cluster) Add(objects ...view.Object) *Cluster {
	c.t.Helper()
	for _, object := range objects {
		if key := view.KeyOf(object); c.View.Get(key) != nil {
			c.t.Fatalf("%s exists already", key)
		}
		created := c.clone(object)
		created.SetUID(uuid.NewUUID())
		created.SetGeneration(1)
		created.SetCreationTimestamp(metav1.NewTime(c.Env.Now.Add(time.Duration(c.version)*time.Second - 24*time.Hour)))
		c.store(nil, created)
	}
	return c
}

// Edit changes an object.
func (c *Cluster) Edit(key view.Key, edits ...Edit) *Cluster {
	c.t.Helper()
	next := c.clone(c.Get(key))
	All(edits...)(next)
	c.store(c.Get(key), next)
	return c
}

// Delete deletes an object, which stays for as long as it has finalizers.
func (c *Cluster) Delete(key view.Key) *Cluster {
	c.t.Helper()
	return c.Edit(key, func(object view.Object) { object.SetDeletionTimestamp(new(metav1.NewTime(c.Env.Now))) })
}

// ForceDelete deletes an object and strips its finalizers.
func (c *Cluster) ForceDelete(key view.Key) *Cluster {
	c.t.Helper()
	return c.Edit(key, Finalizers()).deleteIfPresent(key)
}

func (c *Cluster) deleteIfPresent(key view.Key) *Cluster {
	if c.View.Get(key) != nil {
		c.Delete(key)
	}
	return c
}

// Wait moves the clock.
func (c *Cluster) Wait(duration time.Duration) *Cluster {
	c.Env.Now = c.Env.Now.Add(duration)
	return c
}

func (c *Cluster) store(before, after view.Object) {
	defer c.noteFreed(before)
	c.version++
	key := view.KeyOf(after)
	c.View.NoteMoves(before, after, c.Env.Now)
	if after.GetDeletionTimestamp() != nil && len(after.GetFinalizers()) == 0 {
		c.View.NoteChange(before, nil, c.Env.Now, c.Env.ReleaseTimeout)
		c.AroundChange(before, nil, func() { c.View.Delete(key) })
		return
	}
	c.View.NoteChange(before, after, c.Env.Now, c.Env.ReleaseTimeout)
	after.SetResourceVersion(strconv.Itoa(c.version))
	if before != nil && c.spec(before) != c.spec(after) {
		after.SetGeneration(before.GetGeneration() + 1)
	}
	view.Trim(after)
	c.AroundChange(before, after, func() { c.View.Put(after) })
}

func (c *Cluster) spec(object view.Object) string {
	var fields map[string]json.RawMessage
	c.must(json.Unmarshal(c.encode(object), &fields))
	return string(fields["spec"])
}

func (c *Cluster) clone(object view.Object) view.Object {
	return c.decodeLike(object, c.encode(object))
}

func (c *Cluster) encode(object view.Object) []byte {
	data, err := json.Marshal(object)
	c.must(err)
	return data
}

func (c *Cluster) decodeLike(model view.Object, data []byte) view.Object {
	object := reflect.New(reflect.TypeOf(model).Elem()).Interface().(view.Object)
	c.must(json.Unmarshal(data, object))
	return object
}

func (c *Cluster) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}
