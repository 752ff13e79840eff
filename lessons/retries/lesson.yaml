scenario:
  dag: payment
predict:
  faults: { charge_card: { outcome: fail, attempts: 2 } }
  moment: 420
  expect: { charge_card: up_for_retry, send_receipt: none, (run): running }
try:
  end:
    faults: { charge_card: { outcome: fail, attempts: 2 } }
    show: charge_card
    panel: gantt
  all: { faults: { charge_card: fail } }
  stolen: { conf: { card: stolen }, moment: 420 }
goal:
  summary: 'Retry outages, but never a declined card.'
  cases:
    - name: 'The card is declined: one try only'
      conf: { card: stolen }
      expect:
        charge_card: { state: failed, tries: 1 }
    - name: 'Four tries fail: the receipt still goes out within 10 minutes'
      faults: { charge_card: { outcome: fail, attempts: 4 } }
      expect:
        send_receipt: { state: success, doneBy: 600 }
    - name: 'The provider times out once: the second try pays'
      conf: { card: unlucky }
      expect:
        charge_card: { state: success, tries: 2 }
wrong:
  - edits: [['except payments.Declined', 'except Exception']]
  - edits: [['minutes=2', 'minutes=5']]
