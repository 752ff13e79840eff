scenario:
  dag: pricing
  faults: { price_stocks: { duration: 60 }, price_funds: { duration: 600 } }
predict:
  moment: 300
  expect: { price_funds: running, publish: success, fund_risk: success }
try:
  stocks: { conf: { hour: 10 } }
  nothing: { conf: { hour: 3 } }
  fail: { faults: { price_funds: fail } }
goal:
  summary: 'Publish after all due prices, and run `fund_risk` only for funds.'
  cases:
    - name: 'Both are due: publishing waits for both'
      expect:
        publish: { state: success, after: [price_stocks, price_funds] }
        fund_risk: { state: success, after: [publish] }
    - name: 'Only stocks are due: no fund risk'
      conf: { hour: 10 }
      expect: { price_funds: skipped, publish: success, fund_risk: skipped }
    - name: 'Only funds are due: fund risk runs'
      conf: { hour: 18 }
      expect: { price_stocks: skipped, fund_risk: success }
    - name: 'Nothing is due: nothing is published'
      conf: { hour: 3 }
      expect: { publish: skipped }
wrong:
  - edits: [[none_failed_min_one_success, none_failed]]
  - edits: [['funds >> risk', 'funds_only >> risk']]
