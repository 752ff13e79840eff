scenario:
  dag: checkout
predict:
  expect: { send_invoice: skipped, pack: skipped, ship: skipped, (run): success }
try:
  done:
    show: pack
    edits: [["@task\n    def pack", "@task(trigger_rule=\"all_done\")\n    def pack"]]
    faults: { charge_card: fail }
  none:
    show: pack
    edits: [["@task\n    def pack", "@task(trigger_rule=\"none_failed\")\n    def pack"]]
    conf: { pay_by: cancelled }
  one:
    show: pack
    edits: [["@task\n    def pack", "@task(trigger_rule=\"one_success\")\n    def pack"]]
    conf: { pay_by: both }
    faults: { charge_card: fail }
goal:
  summary: 'Ship paid orders, and only those.'
  cases:
    - name: 'Paid by card: it ships'
      expect: { send_invoice: skipped, ship: success }
    - name: 'Paid by invoice: it ships'
      conf: { pay_by: invoice }
      expect: { charge_card: skipped, ship: success }
    - name: 'Split, and the card is declined: it is not packed'
      conf: { pay_by: both }
      faults: { charge_card: fail }
      expect: { pack: upstream_failed, ship: upstream_failed }
    - name: 'Cancelled: it is not packed'
      conf: { pay_by: cancelled }
      expect: { pack: skipped, ship: skipped }
wrong:
  - edits: [[none_failed_min_one_success, none_failed]]
  - edits: [[none_failed_min_one_success, one_success]]
