scenario:
  dag: reviews
  until: 14400
predict:
  moment: 10800
  expect: { wait_for_file: running, send_report: none, (run): running }
try:
  arrives:
    actions: [{ at: 1200, do: createFile, path: /tmp/inbox/reviews.csv }]
    panel: gantt
  timeout:
    edits: [['poke_interval=600', 'poke_interval=600, timeout=3600']]
  soft:
    edits: [['poke_interval=600', 'poke_interval=600, timeout=3600, soft_fail=True']]
goal:
  summary: 'Wait an hour for the reviews, then report with or without them.'
  cases:
    - name: 'No file comes: the report goes out within 75 minutes'
      expect:
        import_reviews: skipped
        send_report: { state: success, doneBy: 4500 }
    - name: 'It comes after 45 minutes: it is imported first'
      actions: [{ at: 2700, do: createFile, path: /tmp/inbox/reviews.csv }]
      expect:
        import_reviews: success
        send_report: { state: success, after: [import_reviews] }
    - name: 'Its import fails: no report'
      actions: [{ at: 60, do: createFile, path: /tmp/inbox/reviews.csv }]
      faults: { import_reviews: fail }
      expect: { send_report: upstream_failed }
right:
  - edits:
      - ['poke_interval=600', 'poke_interval=60, timeout=3600, soft_fail=True, mode="reschedule"']
      - ['>> send_report()', '>> send_report.override(trigger_rule="none_failed")()']
wrong:
  - edits: [[none_failed, all_done]]
