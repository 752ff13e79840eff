scenario:
  dag: payroll
goal:
  summary: 'Pay on payday, and close every day.'
  cases:
    - name: 'Payday: salaries and tax are paid, and the day is closed'
      expect: { payday.pay_salaries: success, payday.pay_tax: success, close_day: success }
    - name: 'Another day: nothing is paid, and the day is closed'
      conf: { payday: false }
      expect: { payday.pay_salaries: skipped, payday.pay_tax: skipped, close_day: success }
    - name: 'Paying the tax fails: the day is not closed'
      faults: { payday.pay_tax: { outcome: fail, duration: 60 } }
      expect: { close_day: upstream_failed }
right:
  - edits:
      - ['["pay_salaries", "pay_tax"]', '["payday.pay_salaries", "payday.pay_tax"]']
      - ['one_success', 'none_failed']
wrong:
  - edits: [['return "payday"', 'return "payday.pay_salaries"']]
