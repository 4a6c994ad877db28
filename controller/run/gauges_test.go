package run

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	. "github.com/onsi/gomega"

	"github.com/ipclaim/kubectl-ipclaim/controller/finding"
	"github.com/ipclaim/kubectl-ipclaim/controller/view"
	rt "github.com/ipclaim/kubectl-ipclaim/test/kit/rulestest"
)

func TestAClassThatNamesAnotherPoolKeepsItsOldAddressesInTheGauges(t *testing.T) {
	c := rt.New(t).WithAttached().Add(rt.Address(rt.Second), rt.Pool("next", rt.Ranges("2001:db8:1::/126"))).Edit(rt.ClassKey(rt.Public), rt.Parameters(`{"pool":"next"}`)).Settle()
	m, page := newMetrics(), httptest.NewRecorder()
	defer m.expose(&controller{roles: roles{driver: true}, view: c.View, events: &recorder{}})()
	m.ServeHTTP(page, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	NewWithT(t).Expect(strings.Split(page.Body.String(), "\n")).To(ContainElements(
		`ipclaim_pool_addresses{class="public",family="IPv4",state="attached"} 1`, `ipclaim_pool_addresses{class="public",family="IPv4",state="held"} 1`,
		`ipclaim_pool_addresses{class="public",family="IPv4",state="free"} 0`, `ipclaim_pool_addresses{class="public",family="IPv6",state="free"} 4`,
		`ipclaim_retiring_addresses{class="public",state="claimed"} 1`, `ipclaim_retiring_addresses{class="public",state="unclaimed"} 1`))
}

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
