scenario:
  dag: dispatch
  until: 9000
  faults: { wait_for_manifest: { readyAt: 2400 } }
goal:
  summary: 'Wait an hour for the manifest, and no longer.'
  cases:
    - name: 'It comes after 40 minutes: the labels are printed'
      expect:
        print_labels: { state: success, notDoneBy: 2400 }
    - name: 'It never comes: the sensor fails after 60 to 75 minutes'
      faults: { wait_for_manifest: null }
      expect:
        wait_for_manifest: { state: failed, notDoneBy: 3590, doneBy: 4500 }
    - name: 'The first check crashes: it carries on'
      faults: { wait_for_manifest: { outcome: fail, attempts: 1 } }
      actions: [{ at: 600, do: createFile, path: /tmp/inbox/manifest.csv }]
      expect: { print_labels: success }
wrong:
  - edits: [['retries=3', 'retries=0']]
