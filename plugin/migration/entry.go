package migration

import (
	"encoding/json"
	"maps"
	"reflect"

	"github.com/ipclaim/kubectl-ipclaim/controller/plan"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
)

// Entry is a step in a Plan, with what the admin is told about it and when it may be written.
type Entry struct {
	plan.Step

	// Detail may differ when the step is planned again. The step's Action may not.
	Detail, Why string
	// Pause says that the write rests on other programs having seen the earlier ones. The plan is
	// made again from a fresh view before it.
	Pause bool
	// Needs, if set, must be met before the write.
	Needs Awaited
	// Repeatable steps undo what another controller may do again, and need no new consent for that.
	Repeatable bool
	// Direct steps remove what a controller wrote, which applying a manifest cannot do.
	Direct bool
	// Dependent steps are refused by the API server until the earlier ones are stored.
	Dependent bool
	// Finish, if set, takes the place of the write. The steps after it rest on a forecast of its result.
	Finish Handovers
	// Foreseen steps write an object that only that forecast has.
	Foreseen bool
}

// Awaited says what is still missing in a view, and is empty once nothing is.
type Awaited func(*view.View) string

// Handovers gives the controller's next writes for the handovers that are under way, and
// what they wait for. Both are empty once all have finished. Of the Env it reads only Now and Random.
type Handovers func(*view.View, plan.Env) (steps []plan.Step, waiting string)

func (h Handovers) steps(v *view.View, env plan.Env) []plan.Step {
	steps, _ := h(v, env)
	return steps
}

func create(object view.Object) plan.Step {
	return plan.Step{Action: "create it", After: object}
}

func remove(object view.Object) plan.Step {
	return plan.Step{Action: "delete it", Before: object}
}

func update(before, after view.Object, action string) plan.Step {
	return plan.Step{Action: action, Before: before, After: after}
}

func edit[T view.Object](object T, action string, change func(T)) plan.Step {
	return update(object, changed(object, change), action)
}

// changed gives an edited copy of an object.
func changed[T view.Object](object T, change func(T)) T {
	// These structs came from JSON, so they go back and forth without fail.
	text, _ := json.Marshal(object)
	next := reflect.New(reflect.TypeOf(object).Elem()).Interface().(T)
	_ = json.Unmarshal(text, next)
	change(next)
	return next
}

func setAnnotation(object view.Object, key, value string) {
	annotations := map[string]string{}
	maps.Copy(annotations, object.GetAnnotations())
	annotations[key] = value
	object.SetAnnotations(annotations)
}
