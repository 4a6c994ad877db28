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
		await("condition=Accepted", "ipclass/public"),
	}},
	{"A tenant reserves an address. It can go into DNS now.", []command{
		{line: "kubectl create namespace shop", hidden: true},
		{line: "kubectl ipclaim reserve web --class public -n shop", prints: `\n` + address + `\n$`},
	}},
	{"Nobody can ask MetalLB for it by hand.", []command{
		{line: "kubectl -n shop create rolebinding tenant --clusterrole=edit --user=tenant", hidden: true},
		{line: `timeout 90 sh -c 'until kubectl -n shop --as=tenant create --dry-run=server -f rival.yaml 2>&1 | grep -q "kept for claims"; do sleep 0.2; done'`, hidden: true},
		{line: "kubectl -n shop --as=tenant create -f rival.yaml", exit: 1, prints: "kept for claims"},
	}},
	{"The tenant gives it to one Service, and then moves it to another.", []command{
		{line: "kubectl -n shop apply -f blue.yaml -f green.yaml"},
		{line: "kubectl ipclaim attach web svc/blue -n shop", prints: address},
		{line: "kubectl ipclaim attach web svc/green --move -n shop", prints: address},
		{line: services, prints: `blue +<none>\ngreen +` + address + `\n$`},
	}},
	{"The Service is deleted, and the address stays the tenant's.", []command{
		{line: "kubectl -n shop delete service green"},
		await("condition=Associated=false", "ipclaim/web"),
		{line: "kubectl ipclaim list -n shop", prints: address + ` +web `},
	}},
	{"A Service has no address. The plugin says why.", []command{
		{line: "kubectl -n shop annotate service blue --overwrite local.sdn.cozystack.io/ip-address-claim=wbe"},
		{line: "kubectl ipclaim why-refused svc/blue -n shop", exit: 3, prints: "ClaimNotFound"},
	}},
}
