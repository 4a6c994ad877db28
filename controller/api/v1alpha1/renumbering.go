package v1alpha1

// A renumbering keeps its progress in these annotations, so that it can be resumed, finished or undone.
const (
	// RenumberedToAnnotation names, on the old claim, the new one.
	RenumberedToAnnotation = Group + "/renumbered-to"
	// RenumberedFromAnnotation names, on a claim that renumber made, the old one.
	RenumberedFromAnnotation = Group + "/renumbered-from"
	// TwinOfAnnotation names, on a Service that keeps an old address answering, the Service that it was copied from.
	TwinOfAnnotation = Group + "/twin-of"
)
