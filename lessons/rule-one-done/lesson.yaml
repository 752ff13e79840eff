scenario:
  dag: model
  faults: { quick_check: { duration: 120 }, full_check: { duration: 1800 } }
predict:
  faults: { train: fail }
  expect: { quick_check: upstream_failed, post_first_news: skipped, (run): success }
try:
  quick: { faults: { quick_check: fail }, moment: 600 }
  skip: { faults: { quick_check: skip }, moment: 600 }
goal:
  summary: 'Post at the first check’s result, or when the training fails.'
  cases:
    - name: 'The training fails: it is posted'
      faults: { train: fail }
      expect: { post_first_news: success, quick_check: upstream_failed }
    - name: 'All goes well: the post follows the quick check'
      expect:
        post_first_news: { state: success, after: [quick_check], before: [full_check] }
    - name: 'The quick check fails: the post does not wait for the full one'
      faults: { quick_check: fail }
      expect:
        post_first_news: { state: success, before: [full_check] }
wrong:
  - edits: [['[*checks, broke]', '[*checks, trained]']]
