scenario:
  dag: daily_sales
  faults: { download_orders: { duration: 60 } }
predict:
  moment: 30
  expect: { download_orders: running, add_up_sales: none, mail_report: success }
try:
  end: {}
  broken:
    faults: { download_orders: fail }
goal:
  summary: 'Mail the report only once the sales are added up.'
  cases:
    - name: 'All goes well: the report is mailed last'
      expect:
        mail_report: { state: success, after: [add_up_sales] }
    - name: 'Adding up fails: no report is mailed'
      faults: { add_up_sales: fail }
      expect: { mail_report: upstream_failed, (run): failed }
wrong:
  - edits: [['add_up_sales() >> mail_report()', '[add_up_sales(), mail_report()]']]
