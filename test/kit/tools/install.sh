#!/usr/bin/env bash
# Puts the named tools in bin/tools at their pinned versions, and leaves alone those that are there.
#
# Ready-made programs come from conda-forge if micromamba, mamba or conda is on the PATH. Without
# them, or with CONDA set to the empty string, everything is built from Go modules.
set -euo pipefail

# etcd, MetalLB and controller-gen are pinned in go.mod, and the Kubernetes that is built from
# source in kubernetes/go.mod.
conda_kubernetes_version=1.34.3
helm_version=4.2.0
golangci_lint_version=2.12.2
# Only for a build from source. Prometheus 3.5.0 is v0.305.0 as a Go module.
prometheus_module_version=0.305.0

cd "$(dirname "$0")"
dest=$(cd ../../.. && pwd)/bin/tools
kubernetes_pin="$conda_kubernetes_version $(cksum <kubernetes/go.mod)"
conda=${CONDA-$(type -P micromamba || type -P mamba || type -P conda || true)}

say() { echo "tools: $*" >&2; }

# ensure NAME PIN FILE... runs install_NAME, unless it has made every FILE for this PIN already.
ensure() {
	local name=$1 pin=$2 stamp=$dest/.pins/$1
	shift 2
	if [[ -f $stamp && $(<"$stamp") == "$pin" ]] && (cd "$dest" && ls -d "$@" &>/dev/null); then
		return
	fi
	mkdir -p "$dest/.pins"
	(cd "$dest" && rm -rf "$stamp" "$@")
	"install_${name/#metallb-0.*/older_metallb}" "$@"
	echo "$pin" >"$stamp"
}

# from_conda PACKAGES FILE... keeps only the programs, which are static, and not their environment.
from_conda() (
	read -ra packages <<<"$1"
	shift
	say "fetching ${packages[*]} from conda-forge"
	scratch=$(mktemp -d)
	trap 'rm -rf "$scratch"' EXIT
	if ! "$conda" create --yes --quiet --prefix "$scratch/env" \
		--override-channels --channel conda-forge "${packages[@]}" >"$scratch/log" 2>&1; then
		cat "$scratch/log" >&2
		say "$conda failed; to build from source instead, run make with CONDA="
		exit 1
	fi
	cd "$scratch/env/bin"
	cp "$@" "$dest"
)

version_of() { go list -m -f '{{.Version}}' "$1"; }

# own_apt runs apt-get on package lists and a cache in the current directory, since the machine's
# may be missing or stale and only root can update them.
own_apt() {
	mkdir -p lists/partial cache/archives/partial
	apt-get -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" -o "APT::Sandbox::User=$(id -un)" \
		-o Debug::NoLocking=true "$@"
}

# from_distribution PACKAGE PROGRAM links to the machine's own PROGRAM. If there is none, it unpacks
# PACKAGE and the libraries that the machine lacks beside a wrapper. Nothing is installed system-wide.
from_distribution() (
	package=$1 program=$2 tree=.unpacked/$1
	if path=$(PATH=$PATH:/usr/sbin:/sbin type -P "$program"); then
		ln -s "$path" "$dest/$program"
		return
	fi
	say "unpacking $program from the distribution's package $package"
	scratch=$(mktemp -d)
	trap 'rm -rf "$scratch"' EXIT
	cd "$scratch"
	own_apt update &>log || true
	if ! own_apt install --yes --download-only --reinstall --no-install-recommends "$package" &>>log; then
		cat log >&2
		say "apt-get cannot fetch $package; install it, so that $program is on the PATH"
		exit 1
	fi
	cd "$dest"
	rm -rf "$tree"
	mkdir -p "$tree"
	for archive in "$scratch"/cache/archives/*.deb; do
		dpkg-deb -x "$archive" "$tree"
	done
	path=$(find "$tree" -type f -path "*bin/$program" -print -quit)
	libraries=$(find "$tree" -name 'lib*.so.*' -printf '${0%%/*}/%h\n' | sort -u | paste -sd:)
	printf '#!/bin/sh\nLD_LIBRARY_PATH="%s" exec "${0%%/*}/%s" "$@"\n' "$libraries" "$path" >"$program"
	chmod +x "$program"
)

install_kubernetes() (
	if [[ $conda ]]; then
		from_conda "kubernetes-server=$conda_kubernetes_version kubernetes-client=$conda_kubernetes_version" "$@"
		return
	fi
	cd kubernetes
	version=$(version_of k8s.io/kubernetes)
	say "building Kubernetes $version: up to 15 CPU minutes, once (with micromamba on the PATH, seconds)"
	# Unstamped, the programs call themselves v0.0.0, which kubectl and helm refuse.
	IFS=. read -r major minor _ <<<"${version#v}"
	ldflags=
	for package in k8s.io/component-base/version k8s.io/client-go/pkg/version; do
		ldflags+=" -X $package.gitVersion=$version -X $package.gitMajor=$major -X $package.gitMinor=$minor"
	done
	for program; do
		say "building $program"
		go build -ldflags "$ldflags" -o "$dest/$program" "k8s.io/kubernetes/cmd/$program"
	done
)

install_kube-proxy() { install_kubernetes "$@"; }

install_helm() {
	if [[ $conda ]]; then
		from_conda "kubernetes-helm=$helm_version" helm
		return
	fi
	say "building helm $helm_version: a few minutes, once"
	GOBIN=$dest go install "helm.sh/helm/v4/cmd/helm@v$helm_version"
}

install_golangci-lint() {
	if [[ $conda ]]; then
		from_conda "golangci-lint=$golangci_lint_version" golangci-lint
		return
	fi
	say "building golangci-lint $golangci_lint_version: a few minutes, once"
	GOBIN=$dest go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$golangci_lint_version"
}

# conda-forge's etcd is 3.4, on which a watch without a resourceVersion stays silent until the next write.
install_etcd() {
	say "building etcd $(version_of go.etcd.io/etcd/server/v3): about a minute, once"
	go build -o "$dest/etcd" go.etcd.io/etcd/server/v3
}

install_metallb() {
	say "building MetalLB $(version_of go.universe.tf/metallb): about 4 minutes, once"
	go build -o "$dest/metallb-controller" go.universe.tf/metallb/controller
	mkdir "$dest/metallb-crds"
	install -m 644 "$(go list -m -f '{{.Dir}}' go.universe.tf/metallb)"/config/crd/bases/*.yaml "$dest/metallb-crds"
}

install_metallb-speaker() {
	say "building MetalLB's speaker: under a minute after its controller, once"
	go build -o "$dest/metallb-speaker" go.universe.tf/metallb/speaker
}

# Each of these has a module of its own. They only have to work, so they are built without optimising.
quick_build() { CGO_ENABLED=0 go build -gcflags='all=-N -l -dwarf=false' -ldflags=-w "$@"; }

install_older_metallb() (
	cd "metallb-${1##*-}"
	say "building MetalLB ${1##*-}: about 3 minutes, once"
	quick_build -o "$dest/$1" go.universe.tf/metallb/controller
	mkdir "$dest/$2"
	install -m 644 "$(go list -m -f '{{.Dir}}' go.universe.tf/metallb)"/config/crd/bases/*.yaml "$dest/$2"
)

install_envoy-gateway() (
	cd envoy-gateway
	say "building Envoy Gateway $(version_of github.com/envoyproxy/gateway): about 6 minutes, once"
	quick_build -o "$dest/envoy-gateway" github.com/envoyproxy/gateway/cmd/envoy-gateway
	cp -R --no-preserve=mode "$(go list -m -f '{{.Dir}}' github.com/envoyproxy/gateway)/charts/gateway-helm/charts/crds/crds" "$dest/envoy-gateway-crds"
)

install_ip() { from_distribution iproute2 ip; }
install_nft() { from_distribution nftables nft; }
install_nsenter() { from_distribution util-linux nsenter; }

# Any promtool can test alerts, so take the first that needs no build. Nothing is installed system-wide.
install_promtool() (
	if path=$(type -P promtool); then
		cp "$path" "$dest/promtool"
		return
	fi
	scratch=$(mktemp -d)
	trap 'rm -rf "$scratch"' EXIT
	cd "$scratch"
	say "looking for promtool among the distribution's packages"
	own_apt update &>/dev/null || true
	# Debian 13 moved it out of the package prometheus.
	for package in promtool prometheus; do
		if own_apt download "$package" &>/dev/null && dpkg-deb -x "$package"_*.deb . && usr/bin/promtool --version &>/dev/null; then
			say "taking promtool from the package $package"
			cp usr/bin/promtool "$dest"
			return
		fi
	done
	say "building promtool: about 10 CPU minutes, once (with promtool on the PATH, no time)"
	# Its go.mod has directives that go install refuses.
	go mod init promtool
	go get "github.com/prometheus/prometheus/cmd/promtool@v$prometheus_module_version"
	go build -o "$dest/promtool" github.com/prometheus/prometheus/cmd/promtool
)

install_controller-gen() {
	say "building controller-gen $(version_of sigs.k8s.io/controller-tools): about a minute, once"
	go build -o "$dest/controller-gen" sigs.k8s.io/controller-tools/cmd/controller-gen
}

for tool; do
	case $tool in
	kubernetes) ensure kubernetes "$kubernetes_pin" kube-apiserver kube-controller-manager kubectl ;;
	dataplane)
		ensure metallb-speaker "$(cksum <go.mod)" metallb-speaker
		ensure kube-proxy "$kubernetes_pin" kube-proxy
		for program in ip nft nsenter; do
			ensure "$program" "any version" "$program"
		done
		;;
	helm) ensure helm "$helm_version" helm ;;
	golangci-lint) ensure golangci-lint "$golangci_lint_version" golangci-lint ;;
	promtool) ensure promtool "$prometheus_module_version" promtool ;;
	etcd | controller-gen) ensure "$tool" "$(cksum <go.mod)" "$tool" ;;
	metallb) ensure metallb "$(cksum <go.mod)" metallb-controller metallb-crds ;;
	metallb-0.*)
		ensure "$tool" "$(cksum <"$tool/go.mod")" "metallb-controller-${tool#metallb-}" "metallb-crds-${tool#metallb-}"
		;;
	envoy-gateway) ensure "$tool" "$(cksum <"$tool/go.mod")" envoy-gateway envoy-gateway-crds ;;
	*)
		say "unknown tool: $tool"
		exit 2
		;;
	esac
done
