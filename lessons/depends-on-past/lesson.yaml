scenario:
  dag: ledger
  trigger: false
  until: 3600
  panel: grid
  show: (run)@3
predict:
  expect: { (run)@2: success, extract: success, load: none, (run): running }
try:
  cause:
    show: load@2
    expect: { load: { tries: 1 } }
  random:
    faults: { load: [{ outcome: fail-no-retry, probability: 0.33 }] }
    edits: [['bank.append(ds)', 'print("Appended", ds)']]
    show: (run)@4
  'off':
    edits: [['depends_on_past=True, ', '']]
goal:
  summary: 'Ride out a timeout; stop, visibly, on a lasting failure.'
  cases:
    - name: 'The bank times out once: every day is loaded, in order'
      expect:
        load@2: { state: success, tries: 2 }
        load@3: { state: success, after: [load@2] }
        load@4: success
    - name: '7 June fails for good: later days wait'
      faults: { load: { outcome: fail, logicalDate: '2025-06-07' } }
      expect: { load@3: none }
    - name: '7 June fails for good: it is reported, and its run is red'
      faults: { load: { outcome: fail, logicalDate: '2025-06-07' } }
      show: (run)@2
      expect: { report: success, (run): failed }
wrong:
  - edits: [['depends_on_past=True, ', '']]
