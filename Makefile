.DEFAULT_GOAL := help

TOOLS := bin/tools
INSTALL := bash test/kit/tools/install.sh

# A release. krew needs a version even from a checkout that has no tag.
VERSION ?= $(or $(shell git describe --tags --match 'v*' --dirty 2>/dev/null),v0.0.0-g$(shell git describe --always --dirty 2>/dev/null))
RELEASE_URL ?= https://github.com/ipclaim/kubectl-ipclaim/releases/download/$(VERSION)
IMAGE ?= ipclaim:$(VERSION)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
DIST ?= dist

comma := ,
platforms = $(subst $(comma), ,$(PLATFORMS))
linux_platforms = $(filter linux/%,$(platforms))
KREW := $(TOOLS)/kubectl-krew $(TOOLS)/validate-krew-manifest

# The race detector needs a C compiler, and Go turns cgo off where there is none.
RACE = $(if $(filter 1,$(shell go env CGO_ENABLED)),-race)

.PHONY: help
help: ## Show this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

.PHONY: build
build: ## Build bin/kubectl-ipclaim
	go build $(BUILDFLAGS) -o bin/kubectl-ipclaim ./cmd/kubectl-ipclaim

.PHONY: tools
tools: ## Put a control plane, kubectl, helm and MetalLB in bin/tools
	@$(INSTALL) kubernetes helm etcd metallb

.PHONY: check
check: lint ## Run the linters, the unit tests and a short simulation, with no cluster
	go test ./cmd/... ./controller/... ./plugin/... ./test/kit/promises
	go test ./test/sim -run 'RandomHistories|Regressions' -histories 100 -schedules 3

# The packages under test/ run two at a time, because each starts clusters and mostly waits for them, and
# never from Go's cache, which does not know when the binaries that they run have changed.
.PHONY: test
test: build tools $(KREW) ## Run the unit and end-to-end tests
	@$(INSTALL) promtool
	go test $(RACE) ./cmd/... ./controller/... ./plugin/...
	go test -p 2 -count=1 -timeout 30m $(filter-out %/test/e2e/traffic %/test/compat/neighbours,$(shell go list ./test/...))

# bin/kubectl-ipclaim stays a race build until the next make build.
.PHONY: test-race
test-race: BUILDFLAGS = -race
test-race: test ## Run them against a serve and a plugin that are built with the race detector

.PHONY: test-traffic
test-traffic: build tools ## Send real packets through MetalLB's speaker and kube-proxy (needs root)
	@$(INSTALL) dataplane
	go test -count=1 -timeout 15m ./test/e2e/traffic

# One of each older series that is supported. The pinned MetalLB, which make test uses, is the newest of all.
OLDER_METALLB ?= 0.14.9 0.15.2
MAIN_JOB := PassesFromServiceToService|MetalLBRestartsAtEveryStage|SwapClaims|IsDetached|AMoveSays|TakeTheLowestAddress

.PHONY: test-compat
test-compat: build tools ## Test with older MetalLB versions and with Envoy Gateway (builds for 15 minutes, once)
	@$(INSTALL) envoy-gateway metallb-0.14.8 $(OLDER_METALLB:%=metallb-%)
	go test -count=1 -timeout 20m ./test/compat/neighbours
	for version in $(OLDER_METALLB) ""; do \
		IPCLAIM_METALLB=$$version go test -count=1 ./test/compat/metallb && \
		IPCLAIM_METALLB=$$version go test -count=1 ./test/e2e/scenarios -run '$(MAIN_JOB)' || exit; \
	done

HISTORIES ?= 100000
SEED ?= 1

.PHONY: soak
soak: build tools ## Run the long simulation and the long chaos test (over an hour on 2 cores; SEED=N for other histories)
	go test -count=1 -timeout 0 -v ./test/sim -run RandomHistories -histories $(HISTORIES) -seed $(SEED)
	go test -count=1 -timeout 0 -v ./test/e2e/chaos -soak -seed $(SEED)

.PHONY: bench
bench: build tools ## Measure speed and memory beside bare MetalLB, at 200 addresses (BENCH='--sizes 2000' for more)
	go build -o bin/bench ./test/perf/bench
	@exec bin/bench $(BENCH)

.PHONY: lint
lint: ## Run go vet and golangci-lint
	@$(INSTALL) golangci-lint
	go vet ./...
	$(TOOLS)/golangci-lint run ./...

.PHONY: generate
generate: ## Regenerate deep copies, CRDs and generated docs
	@$(INSTALL) controller-gen
	$(TOOLS)/controller-gen object crd paths=./controller/api/... output:crd:dir=controller/chart/crds
	go generate ./...

.PHONY: sandbox
sandbox: build tools ## Run a throw-away cluster with MetalLB and ipclaim until Ctrl-C
	go build -o bin/sandbox ./test/cmd/sandbox
	@exec bin/sandbox

.PHONY: demo
demo: build tools ## Show an address outliving its Service, on a throw-away cluster
	go build -o bin/demo ./test/cmd/demo
	@exec bin/demo

.PHONY: dist
dist: $(platforms:%=release/%) ## Build the archives and manifests of a release in dist/ (PLATFORMS=linux/amd64 narrows it)
	@$(INSTALL) helm
	go run ./cmd/release dist -version '$(VERSION)' -url '$(RELEASE_URL)' -image '$(IMAGE)' -helm $(TOOLS)/helm -binaries bin/release -out '$(DIST)' $(platforms)

.PHONY: image
image: $(linux_platforms:%=release/%) ## Build the image as dist/image.tar, or push it with IMAGE=REGISTRY/NAME:TAG PUSH=1
	go run ./cmd/release image -version '$(VERSION)' -name '$(IMAGE)' -binaries bin/release $(if $(PUSH),,-out '$(DIST)/image.tar') $(linux_platforms)

# The first build for each platform takes minutes.
release/%:
	CGO_ENABLED=0 GOOS=$(*D) GOARCH=$(*F) go build -trimpath -buildvcs=false \
		-ldflags '-s -w -buildid= -X github.com/ipclaim/kubectl-ipclaim/plugin.version=$(VERSION)' -o bin/release/$*/ ./cmd/kubectl-ipclaim

# krew is built from its own go.mod, since its client-go is far older than ours.
$(KREW) &:
	GOBIN=$(abspath $(TOOLS)) go install sigs.k8s.io/krew/cmd/krew@v0.4.3 sigs.k8s.io/krew/cmd/validate-krew-manifest@v0.4.3
	mv $(TOOLS)/krew $(TOOLS)/kubectl-krew
