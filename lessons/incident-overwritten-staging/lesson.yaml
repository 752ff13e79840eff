scenario:
  dag: customers
  trigger: false
  until: 3600
  panel: grid
  show: (run)@3
  faults: { merge: { outcome: fail, logicalDate: '2025-06-07' } }
goal:
  summary: 'Never stage a day before the previous one is merged.'
  cases:
    - name: 'Merging 7 June fails: 8 June is not staged'
      expect: { stage: none }
    - name: 'Merging is slow: each day waits its turn'
      faults: { merge: { duration: 300 } }
      expect:
        stage: { state: success, after: [merge@2] }
        merge: success
    - name: 'The email for 7 June fails: 8 June goes ahead'
      faults:
        merge: null
        mail_summary: { outcome: fail, logicalDate: '2025-06-07' }
      expect: { merge: success }
wrong:
  - edits: [["    staged >> merged\n", '']]
