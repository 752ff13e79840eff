scenario:
  dag: statements
  trigger: false
  until: 600
  show: (run)@1
  actions: [{ at: 60, do: trigger, logicalDate: '2025-06-03T12:00:00Z' }]
goal:
  summary: 'Make a manual run for 3 June work, without a flood of old runs.'
  cases:
    - name: 'The run for 3 June sends its statements'
      expect:
        send_statements: success
    - name: 'Besides it, only the latest day runs'
      panel: grid
      expect: { (run): { runs: 2 } }
    - name: 'A month later, a run for 3 June still works'
      start: '2025-07-10T09:00:00Z'
      expect: { send_statements: success }
wrong:
  - edits: [['catchup=False', 'catchup=True']]
