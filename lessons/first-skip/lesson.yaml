scenario:
  dag: refunds
predict:
  expect: { read_refunds: skipped, pay_out: skipped, mail_customers: skipped, (run): success }
try:
  two: { conf: { refunds: '[25, 60]' } }
  garbled: { conf: { refunds: '[25, 60' } }
goal:
  summary: 'Skip on an empty list, and fail on a broken one.'
  cases:
    - name: 'The list is cut off: the run fails'
      conf: { refunds: '[25, 60' }
      expect: { read_refunds: failed, (run): failed }
    - name: 'The list is empty: nothing is paid, and the run is green'
      expect: { pay_out: skipped, (run): success }
    - name: 'Two refunds: they are paid'
      conf: { refunds: '[25, 60]' }
      expect: { pay_out: success, mail_customers: success }
wrong:
  - edits: [['raise AirflowSkipException', 'raise ValueError']]
