scenario:
  dag: tills
predict:
  expect: { 'book[0]': success, 'book[1]': skipped, add_up: skipped }
try:
  five:
    conf: { takings: [120, 45, 80, 15, 60] }
    show: book
    expect: { book: { instances: 5 } }
  none: { conf: { takings: [] } }
  fail:
    conf: { takings: [120, 45, 80] }
    faults: { book: { outcome: fail, mapIndex: 0 } }
goal:
  summary: 'Add up the busy tills, unless one failed or there are none.'
  cases:
    - name: 'One of three took nothing: the total is 200'
      expect:
        'book[1]': skipped
        add_up: { state: success, returns: 200 }
    - name: 'One fails: there is no total'
      faults: { book: { outcome: fail, mapIndex: 0 } }
      expect: { add_up: upstream_failed }
    - name: 'No till is open: adding up is skipped'
      conf: { takings: [] }
      expect: { add_up: skipped }
wrong:
  - edits: [[none_failed_min_one_success, none_failed]]
