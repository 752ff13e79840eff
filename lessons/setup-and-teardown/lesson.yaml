scenario:
  dag: training
  faults: { train: { duration: 60 }, evaluate: { duration: 600 } }
predict:
  faults: { train: fail }
  expect: { evaluate: upstream_failed, delete_cluster: success, (run): failed }
try:
  setup: { faults: { create_cluster: fail } }
  teardown: { faults: { delete_cluster: fail } }
  early: { moment: 120 }
  clear:
    actions:
      [{ at: 900, do: clear, logicalDate: '2025-06-10T09:00:00Z', task: train, downstream: true }]
    panel: gantt
    expect: { create_cluster: { tries: 2 }, delete_cluster: { tries: 2 } }
goal:
  summary: 'Delete the cluster last, and never lose a failure.'
  cases:
    - name: 'All goes well: the cluster outlives the evaluation'
      expect:
        delete_cluster: { state: success, after: [evaluate] }
        (run): success
    - name: 'The evaluation fails: the cluster goes, and the run is red'
      faults: { evaluate: fail }
      expect: { delete_cluster: success, (run): failed }
    - name: 'Deleting fails: the run is red'
      faults: { delete_cluster: fail }
      expect: { (run): failed }
wrong:
  - edits: [['evaluated >> EmptyOperator(task_id="evaluated")', '']]
