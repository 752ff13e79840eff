scenario:
  dag: videos
predict:
  expect: { 'convert[0]': success, 'convert[1]': failed, publish: upstream_failed }
try:
  slow:
    conf: { names: [intro, feature, outro] }
    moment: 300
  fine:
    conf: { names: [intro, tour, outro] }
    expect: { publish: { instances: 3 } }
goal:
  summary: 'Publish each video on its own, in a mapped group called `video`.'
  cases:
    - name: 'One is corrupt: the other two are published'
      expect:
        'video.publish[0]': { state: success, returns: intro.mp4 }
        'video.publish[1]': upstream_failed
        'video.publish[2]': success
    - name: 'One is slow: the others do not wait for it'
      conf: { names: [intro, feature, outro, tour] }
      expect:
        video.publish: { state: success, instances: 4 }
        'video.publish[0]': { before: ['video.convert[1]'] }
wrong:
  - edits: [['publish(convert(name))', '[convert(name), publish(name)]']]
