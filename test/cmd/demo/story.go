package main

const (
	address  = "203.0.113.7"
	services = "kubectl -n shop get services -o 'custom-columns=NAME:.metadata.name,ADDRESS:.status.loadBalancer.ingress[*].ip'"
)

func await(condition, object string) command {
	return command{line: "kubectl -n shop wait --timeout=90s --for=" + condition + " " + object, hidden: true}
}

var story = []scene{
	{"An admin has a MetalLB pool with one address, and names it in a class.", []command{
		{line: "kubectl apply -f pool.yaml -f class.yaml"},
		await("condition=Accepted=false", "ipclass/public"),
	}},
	{"A tenant claims an address, but the class is refused. The plugin says why.", []command{
		{line: "kubectl create namespace shop", hidden: true},
		{line: "kubectl -n shop apply -f claim.yaml"},
		await("condition=Provisioned=false", "ipclaim/web"),
		{line: "kubectl ipclaim why-refused -n shop claim/web", exit: 3, prints: "PoolRefused"},
	}},
	{"The admin pastes the fix, and the claim is bound.", []command{
		{line: `kubectl -n metallb-system patch ipaddresspool public --type=merge -p '{"spec":{"autoAssign":false}}'`},
		await("condition=Bound", "ipclaim/web"),
		{line: "kubectl -n shop get ipclaim web", prints: `Bound +public +` + address + ` `},
	}},
	{"A tenant asks MetalLB for the same address by hand, and is refused.", []command{
		{line: "kubectl -n shop create rolebinding tenant --clusterrole=edit --user=tenant", hidden: true},
		{line: `timeout 90 sh -c 'until kubectl -n shop --as=tenant create --dry-run=server -f rival.yaml 2>&1 | grep -q "kept for claims"; do sleep 0.2; done'`, hidden: true},
		{line: "kubectl -n shop --as=tenant create -f rival.yaml", exit: 1, prints: "kept for claims"},
	}},
	{"An admin may ask, but that rival gets nothing. The Service that names the claim has the address.", []command{
		{line: "kubectl -n shop apply -f rival.yaml -f web.yaml"},
		await("condition=Associated", "ipclaim/web"),
		{line: services, prints: `rival +<none>\nweb +` + address + `\n$`},
	}},
	{"The Service is deleted. The address stays the tenant's, and the rival gets nothing.", []command{
		{line: "kubectl -n shop delete service web"},
		await("condition=Associated=false", "ipclaim/web"),
		{line: services, prints: `rival +<none>\n$`},
	}},
	{"The next Service gets the same address.", []command{
		{line: "kubectl -n shop apply -f web-v2.yaml"},
		await("condition=Associated", "ipclaim/web"),
		{line: services, prints: `rival +<none>\nweb-v2 +` + address + `\n$`},
	}},
}
