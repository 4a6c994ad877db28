package run

import (
	"net/http"
	"net/http/httptest"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestGaugesShowTheViewOnlyWhileItsControllerServes(t *testing.T) {
	g, m := NewWithT(t), newMetrics()
	scrape := func() string {
		page := httptest.NewRecorder()
		m.ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/metrics", nil))
		return page.Body.String()
	}
	events := &recorder{warned: map[view.Key][]warning{rt.ServiceKey("web"): {{reason: finding.WriteRejected}}}}
	withdraw := m.expose(&controller{roles: roles{core: true, driver: true}, view: rt.New(t).WithBound().View, events: events})
	for _, series := range []string{
		`ipclaim_active{role="driver"} 1`,
		`address_controller_ipaddresses{class="public",phase="Bound"} 1`,
		`address_controller_ipaddressclaims{class="public",namespace="` + rt.Tenant + `",phase="Bound"} 1`,
		`ipclaim_pool_addresses{class="public",family="IPv4",state="held"} 1`,
		`ipclaim_findings{kind="Service",reason="WriteRejected"} 1`,
	} {
		g.Expect(scrape()).To(ContainSubstring("\n" + series + "\n"))
	}
	withdraw()
	g.Expect(scrape()).To(And(ContainSubstring("ipclaim_leader"), Not(ContainSubstring("ipclaim_active"))))
}
