scenario:
  dag: photos
  faults: { load_catalogue: { duration: 600 } }
predict:
  moment: 60
  expect: { order_prints: success, load_catalogue: running, publish: skipped }
try:
  done:
    edits: [[none_failed_min_one_success, all_done]]
  below:
    edits: [['[prints, published]', "[prints, published]\n    prints >> published"]]
goal:
  summary: 'Publish on both paths, without waiting for the printer.'
  cases:
    - name: 'New photos, and a slow printer: publishing goes ahead'
      faults: { order_prints: { duration: 3600 } }
      expect:
        publish: { state: success, after: [load_catalogue], before: [order_prints] }
        order_prints: success
    - name: 'No new photos: no prints, but it publishes'
      conf: { new_photos: 0 }
      expect: { order_prints: skipped, publish: success }
    - name: 'The branch fails: it does not publish'
      faults: { check_photos: fail }
      expect: { publish: upstream_failed }
wrong:
  - edits: [['nothing >> published', '[prints, nothing] >> published']]
