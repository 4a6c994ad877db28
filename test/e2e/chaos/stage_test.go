package chaos

import (
	"net/http"
	"strings"

	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

// stage is one of serve's writes, told from its request.
type stage string

const (
	recordAddress     stage = "recording an address"
	associate         stage = "promising an address"
	shapePlaceholder  stage = "reshaping a placeholder"
	pinConsumer       stage = "pinning a consumer"
	showConsumer      stage = "showing a consumer its address"
	passOn            stage = "promising a parked consumer's address to the next"
	showPlaceholder   stage = "showing a placeholder its address"
	parkPlaceholder   stage = "parking a placeholder"
	deletePlaceholder stage = "deleting a placeholder"
	beginLeaving      stage = "starting a take-back"
	createPlaceholder stage = "creating a placeholder"
	parkConsumer      stage = "parking a consumer"
	rekeyPlaceholder  stage = "rekeying a placeholder"
	releaseConsumer   stage = "letting a consumer go"
	dissociate        stage = "clearing an association"
)

// commonStages come whether or not addresses are shown ahead of MetalLB.
var commonStages = []stage{
	recordAddress, associate, shapePlaceholder, parkPlaceholder, deletePlaceholder,
	beginLeaving, createPlaceholder, parkConsumer, rekeyPlaceholder, releaseConsumer, dissociate,
}

// stageOf is empty for any other request.
func stageOf(request *http.Request, body string) stage {
	path, has := request.URL.Path, func(text string) bool { return strings.Contains(body, text) }
	parks, shows := has(`"`+metallb.ParkingPin+`"`), strings.HasSuffix(path, "/status")
	switch {
	case request.Method == http.MethodPost && strings.HasSuffix(path, "/ipaddresses"):
		return recordAddress
	case has(`"associatedTo":null`):
		return dissociate
	case has(`"associatedTo":{"name"`): // the patch has only what differs
		return passOn
	case has(`"associatedTo":{`):
		return associate
	case request.Method == http.MethodGet || !strings.Contains(path, "/services"):
		return ""
	case request.Method == http.MethodPost:
		return createPlaceholder
	case request.Method == http.MethodDelete:
		return deletePlaceholder
	case strings.Contains(path, sandbox.PlaceholderNamespace):
		switch {
		case shows:
			return showPlaceholder
		case parks:
			return parkPlaceholder
		case has(`/handover":null`):
			return rekeyPlaceholder
		}
		return shapePlaceholder
	case shows:
		return showConsumer
	case parks:
		return parkConsumer
	case has(`\"leaving\"`):
		return beginLeaving
	case has(`/attached":null`) || has(`"finalizers":null`):
		return releaseConsumer
	case has(metallb.PinAnnotation):
		return pinConsumer
	}
	return ""
}
