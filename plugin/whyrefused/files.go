package whyrefused

import (
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/plugin/forecast"
	"github.com/ipclaim/kubectl-ipclaim/plugin/manifest"
)

// layOver applies the files to the cluster in memory, and notes what else a report says of them.
func layOver(input *diagnose.Input, files manifest.Set) {
	known := diagnose.Files{Origins: map[view.Key]string{}, Duplicates: map[view.Key][]string{}, MayDefine: map[view.Kind]string{}}
	defined := map[view.Key]view.Object{}
	for _, object := range files.Objects {
		key := view.KeyOf(object)
		if earlier := defined[key]; earlier != nil && object.GetGenerateName() == "" && !equality.Semantic.DeepEqual(earlier, object) {
			known.Duplicates[key] = []string{files.Origins[earlier], files.Origins[object]}
		}
		defined[key], known.Origins[key] = object, files.Origins[object]
	}
	for _, left := range files.Unrendered {
		known.Unrendered = append(known.Unrendered, diagnose.Unchecked{Check: left.File, Why: left.Why})
		for _, kind := range left.Kinds {
			known.MayDefine[kind] = left.File
		}
	}
	if input.Files = known; len(files.Objects) > 0 {
		input.Changes = forecast.Apply(input.View, files.Objects, input.Now)
	}
}
