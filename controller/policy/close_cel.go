package policy

import (
	"fmt"
	"net/netip"
	"slices"
	"strconv"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/ipclaim/kubectl-ipclaim/controller/api/v1alpha1"
	"github.com/ipclaim/kubectl-ipclaim/controller/lists"
)

// literalsPerExpression keeps an expression of the longest addresses within CEL's 100,000 characters.
const literalsPerExpression = 1500

// Apply makes a policy refuse what Refusal does, to all but those who may write addresses or have the
// verb pin. The checked users are never exempt. The values are literals, since a paramKind can freeze
// or deny everything after a reinstall. Selectors are left to the binding.
func (c Closed) Apply(spec *admissionv1.ValidatingAdmissionPolicySpec, checkedUsernames []string) {
	spec.ParamKind, spec.FailurePolicy = nil, new(admissionv1.Fail)
	if spec.MatchConstraints == nil {
		spec.MatchConstraints = &admissionv1.MatchResources{}
	}
	spec.MatchConstraints.ResourceRules = []admissionv1.NamedRuleWithOperations{{RuleWithOperations: admissionv1.RuleWithOperations{
		Operations: []admissionv1.OperationType{admissionv1.Create, admissionv1.Update},
		Rule:       admissionv1.Rule{APIGroups: []string{""}, APIVersions: []string{"v1"}, Resources: []string{"services"}, Scope: new(admissionv1.AllScopes)},
	}}}
	spec.MatchConditions = []admissionv1.MatchCondition{{Name: "asks-metallb", Expression: fmt.Sprintf(
		"has(object.spec.loadBalancerIP) || has(object.spec.externalIPs) || has(object.metadata.annotations) && %s.exists(key, key in object.metadata.annotations) || "+
			"oldObject != null && object.spec.?ipFamilyPolicy.orValue('') == 'PreferDualStack'",
		list(slices.Concat(pinKeys, poolKeys)))}}
	spec.MatchConditions = append(spec.MatchConditions, admissionv1.MatchCondition{Name: "asks-anew",
		Expression: "oldObject == null || object.metadata.?annotations != oldObject.metadata.?annotations || object.spec != oldObject.spec"})
	spec.Variables = slices.Concat(askedAnew(), c.closedAddresses(), c.closedPools(), []admissionv1.Variable{exempt(checkedUsernames)})
	spec.Validations = []admissionv1.Validation{
		{Expression: "variables.asked.all(text, isIP(text)) || variables.exempt", Message: notAnAddress},
		{Expression: "!variables.beside.exists(address, address in variables.closed) || variables.exempt", Message: secondFamily},
		{Expression: "size(variables.closed) == 0 || variables.exempt", MessageExpression: fmt.Sprintf("variables.closed[0] + %q", keptForClaims)},
		{Expression: "size(variables.pools) == 0 || variables.exempt", MessageExpression: fmt.Sprintf("'Pool ' + variables.pools[0] + %q", keptForClaims)},
	}
	for i := range spec.Validations {
		spec.Validations[i].Reason = new(metav1.StatusReasonForbidden)
	}
}

func askedAnew() []admissionv1.Variable {
	var fields []string
	for _, key := range pinKeys {
		fields = append(fields, fmt.Sprintf("(variables.annotations[?%[1]q] == variables.oldAnnotations[?%[1]q] ? [] : "+
			"variables.annotations[?%[1]q].orValue('').split(',').map(part, part.trim())"+
			".filter(part, !variables.oldAnnotations[?%[1]q].orValue('').split(',').exists(old, old.trim() == part)))", key))
	}
	fields = append(fields,
		"[object.spec.?loadBalancerIP.orValue('')].filter(text, oldObject == null || text != oldObject.spec.?loadBalancerIP.orValue(''))",
		"object.spec.?externalIPs.orValue([]).filter(text, oldObject == null || !(text in oldObject.spec.?externalIPs.orValue([])))")
	return []admissionv1.Variable{
		{Name: "annotations", Expression: "object.metadata.?annotations.orValue({})"},
		{Name: "oldAnnotations", Expression: "oldObject == null ? {} : oldObject.metadata.?annotations.orValue({})"},
		{Name: "asked", Expression: "(" + strings.Join(fields, " + ") + ").filter(text, text != '')"},
		// The one address of a Service that has just come to be as in metallb.AwaitsSecondFamily.
		{Name: "beside", Expression: "oldObject != null && size(oldObject.status.loadBalancer.?ingress.orValue([])) == 1 && " + awaitsSecondFamily("object") + " && !" + awaitsSecondFamily("oldObject") +
			" ? [oldObject.status.loadBalancer.ingress[0].?ip.orValue('')] : []"},
		{Name: "addresses", Expression: "(variables.asked + variables.beside).filter(text, isIP(text)).map(text, string(ip(text)))"},
	}
}

func awaitsSecondFamily(service string) string {
	return fmt.Sprintf("(%[1]s.spec.type == 'LoadBalancer' && %[1]s.spec.?ipFamilyPolicy.orValue('') == 'PreferDualStack' && size(%[1]s.spec.ipFamilies) == 2 && "+
		"%[1]s.spec.?loadBalancerIP.orValue('') == '' && %[1]s.metadata.?annotations[?%[2]q].or(%[1]s.metadata.?annotations[?%[3]q]).orValue('') == '')", service, pinKeys[0], pinKeys[1])
}

func (c Closed) closedAddresses() []admissionv1.Variable {
	var variables []admissionv1.Variable
	parts := []string{"[]"}
	add := func(test string) {
		name := fmt.Sprint("closed", len(variables))
		variables, parts = append(variables, admissionv1.Variable{Name: name, Expression: "variables.addresses.filter(address, " + test + ")"}), append(parts, "variables."+name)
	}
	prefixes := slices.DeleteFunc(c.Ranges.Prefixes(), func(prefix netip.Prefix) bool { return prefix.Addr().Is4In6() })
	for some := range slices.Chunk(lists.Map(prefixes, netip.Prefix.String), literalsPerExpression) {
		add(list(some) + ".exists(range, cidr(range).containsIP(address))")
	}
	for some := range slices.Chunk(lists.Map(c.Addresses, netip.Addr.String), literalsPerExpression) {
		add("address in " + list(some))
	}
	return append(variables, admissionv1.Variable{Name: "closed", Expression: strings.Join(parts, " + ")})
}

func (c Closed) closedPools() []admissionv1.Variable {
	elsewhere := func(service string) string {
		return fmt.Sprintf("(%[1]s.spec.type == 'LoadBalancer' && %[1]s.spec.?loadBalancerClass.orValue('') != %q)", service, c.LBClass)
	}
	return []admissionv1.Variable{{Name: "pools", Expression: fmt.Sprintf(
		"%s ? [] : %s.filter(key, key in variables.annotations && (variables.annotations[?key] != variables.oldAnnotations[?key] || %s))"+
			".map(key, variables.annotations[key]).filter(name, name in %s)", elsewhere("object"), list(poolKeys), elsewhere("oldObject"), list(c.Pools))}}
}

// exempt asks about rights in the whole cluster, since a tenant may have every right in its own namespace.
func exempt(checkedUsernames []string) admissionv1.Variable {
	return admissionv1.Variable{Name: "exempt", Expression: fmt.Sprintf("!(request.userInfo.username in %s) && "+
		"(authorizer.group(%[2]q).resource('ipaddresses').check('create').allowed() || authorizer.group(%[2]q).resource('ipaddressclasses').check('pin').allowed())",
		list(checkedUsernames), v1alpha1.Group)}
}

func list(values []string) string {
	return "[" + strings.Join(lists.Map(values, strconv.Quote), ", ") + "]"
}
