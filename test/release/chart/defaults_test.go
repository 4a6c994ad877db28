package chart

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	. "github.com/onsi/gomega"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	typedcore "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/metallb"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	"github.com/ipclaim/kubectl-ipclaim/plugin/diagnose"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/harness"
	"github.com/ipclaim/kubectl-ipclaim/test/kit/sandbox"
)

const keptForClaims = "is kept for claims"

var (
	closePolicy = view.Key{Kind: view.KindPolicy, Name: "ipclaim-close"}
	dryRun      = []string{metav1.DryRunAll}
)

func TestTheChartsDefaults(t *testing.T) {
	stack := harness.Start(t, harness.Options{WithoutServe: true})
	var err error
	stack.Controller, _, err = stack.Install(t.Context())
	NewWithT(t).Expect(err).NotTo(HaveOccurred())
	runOn(t, stack,
		theClosePolicyRefusesWhatWhyRefusedForesees, aValueMayStayInItsFieldAndNotMove, onlyClusterWideRightsAreExempt, thePolicyFollowsPoolsAndNotReservations,
		thousandsOfAddressesFitInThePolicy, aPinThatOutlivesItsClaimGainsNothing, aTenantGetsNoSecondFamilyWithoutAClaim, theControllerMayWriteNoOtherPolicy,
		theGuardRefusesWhatWhyRefusedForesees, anAutoClaimedServiceMayChangeItsType, placeholdersAndTheirNamespaceCannotBeDeleted, deletingAClaimInUseWarns,
		noTenantGetsAnAddressThatIsFreeForAnInstant, aTenantReadsAndWritesOnlyItsOwn, aTenantCannotHoldAnOlderLease, thePoliciesOutlastARestartOfTheAPIServer,
		aPolicyThatOnlyWarnsOrIsMissingIsNamed)
}

// servicesAs gives the case's Services, as a kubeconfig's user sees them.
func servicesAs(c *harness.Case, kubeconfig string) typedcore.ServiceInterface {
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	c.Expect(err).NotTo(HaveOccurred())
	config.QPS, config.WarningHandler = -1, rest.NoWarnings{}
	return kubernetes.NewForConfigOrDie(config).CoreV1().Services(c.Name)
}

func loadBalancer(name string, edits ...func(*corev1.Service)) *corev1.Service {
	service := &corev1.Service{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Service"}, ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec: corev1.ServiceSpec{Type: corev1.ServiceTypeLoadBalancer, Ports: []corev1.ServicePort{{Port: 80}}},
	}
	for _, edit := range edits {
		edit(service)
	}
	return service
}

func pin(ip string) func(*corev1.Service) { return harness.Annotated(metallb.PinAnnotation, ip) }

func pool(name string) func(*corev1.Service) { return harness.Annotated(metallb.PoolAnnotation, name) }

// trying gives a function that asks the API server whether it would create a Service.
func trying(c *harness.Case, services typedcore.ServiceInterface) func(...func(*corev1.Service)) error {
	return func(edits ...func(*corev1.Service)) error {
		_, err := services.Create(c.T.Context(), loadBalancer("probe", edits...), metav1.CreateOptions{DryRun: dryRun})
		return err
	}
}

func closedToThem() OmegaMatcher { return MatchError(ContainSubstring(keptForClaims)) }

// closedTenant makes a tenant, and waits until the case's pool is closed to it.
func closedTenant(c *harness.Case) (kubeconfig string, services typedcore.ServiceInterface) {
	c.T.Helper()
	kubeconfig = tenant(c, "tenant", "edit")
	services = servicesAs(c, kubeconfig)
	c.Eventually(trying(c, services)).WithArguments(pin(c.V4(1))).Should(closedToThem())
	return kubeconfig, services
}

// foreseen gives what why-refused -f says of the policies, by the name of the Service.
func foreseen(c *harness.Case, services ...*corev1.Service) map[string][]finding.Finding {
	c.T.Helper()
	var files []byte
	for _, service := range services {
		text, err := json.Marshal(service)
		c.Expect(err).NotTo(HaveOccurred())
		files = fmt.Appendf(files, "%s\n", text)
	}
	byName := map[string][]finding.Finding{}
	for _, f := range whyRefused(c, string(files), "-f", "-").Findings {
		if f.Reason == finding.RefusedByPolicy {
			byName[f.Target.Name] = append(byName[f.Target.Name], f)
		}
	}
	return byName
}

func whyRefused(c *harness.Case, stdin string, args ...string) (report diagnose.Report) {
	c.T.Helper()
	result := c.Run(stdin, "kubectl-ipclaim", append([]string{"why-refused", "-n", c.Name, "-o=json"}, args...)...)
	c.Expect(json.Unmarshal([]byte(result.Stdout), &report)).To(Succeed(), result.Stderr)
	return report
}

// expectAnswer holds the API server's answer to what it should say, and to what was foreseen. Empty means no refusal.
func expectAnswer(c *harness.Case, name, says string, answer error, findings []finding.Finding) {
	c.T.Helper()
	if says == "" {
		c.Expect(answer).To(Succeed(), name)
		c.Expect(findings).To(BeEmpty(), name)
		return
	}
	c.Expect(answer).To(MatchError(ContainSubstring(says)), name)
	c.Expect(findings).To(ContainElement(And(HaveField("Severity", finding.SeverityError),
		Satisfy(func(f finding.Finding) bool { return strings.HasSuffix(answer.Error(), f.Fix) }))), "%s: %v", name, answer)
}

func thePoliciesOutlastARestartOfTheAPIServer(c *harness.Case) {
	attach(c)
	kubeconfig, services := closedTenant(c)
	c.APIServer.Kill()
	c.Expect(c.APIServer.Start()).To(Succeed())
	// Whatever it answers while it starts, it never lets the pin through.
	c.Eventually(func() error {
		err := trying(c, services)(pin(c.V4(1)))
		c.Expect(err).To(HaveOccurred())
		return err
	}).Should(closedToThem())
	c.Expect(c.AwaitAPIServer(c.T.Context())).To(Succeed())
	c.Expect(trying(c, services)(pin("192.0.2.1"))).To(Succeed())
	c.Expect(as(c, kubeconfig, "", "patch", "service", "web", "-p", `{"spec":{"type":"NodePort"}}`)).To(failWith("first detach it"))
}

func aPolicyThatOnlyWarnsOrIsMissingIsNamed(c *harness.Case) {
	attach(c)
	kubeconfig, services := closedTenant(c)
	upgrade := func(values string) {
		c.MustRun(values, "helm", "upgrade", "ipclaim", sandbox.ChartDir(), "--namespace="+sandbox.PlaceholderNamespace, "--values=-")
	}
	unadvertised := HaveField("Reason", finding.NotAdvertised)
	expectLapse := func(says string) {
		c.T.Helper()
		c.Expect(foreseen(c, loadBalancer("probe", pin(c.V4(2))))["probe"]).To(ConsistOf(And(HaveField("Severity", finding.SeverityWarning), HaveField("Message", ContainSubstring(says)))))
		lapse := And(HaveField("Reason", finding.PolicyNotInForce), HaveField("Message", ContainSubstring(says)))
		c.Expect(whyRefused(c, "", "class/"+c.Name).Findings).To(ConsistOf(lapse, lapse, unadvertised))
	}
	c.Expect(whyRefused(c, "", "class/"+c.Name).Findings).To(ConsistOf(unadvertised))

	upgrade("{closePolicy: {action: Warn}, guardPolicy: {action: Warn}}")
	c.Eventually(func() harness.Result {
		return as(c, kubeconfig, service("probe", "", "loadBalancerIP: "+c.V4(2)), "create", "--dry-run=server", "-f", "-")
	}).Should(And(HaveField("Code", 0), HaveField("Stderr", ContainSubstring(keptForClaims))))
	expectLapse("only warns")

	// The older Leases go with the last of the two, and the close policy with its binding.
	upgrade("{closePolicy: {action: Off}, guardPolicy: {action: 'Off'}}")
	c.Eventually(func() string { return c.Kubectl("", "get", "validatingadmissionpolicies", "-o=name") }).Should(BeEmpty())
	c.Expect(trying(c, services)(pin(c.V4(2)))).To(Succeed())
	expectLapse("is missing")
}
