version: 1
failures:
  - op: gather
    target: ["faulty:eager", "faulty:graph"]
    where: dtype=float64
    verdict: wrong
    check: value
    signature: result
    reason: Wrong values when dtype is float64.
gaps:
  - op: gather
    target: ["faulty:eager", "faulty:graph"]
    where: dtype=int16
    verdict: unsupported
    reason: no API for dtype=int16
  - op: gather
    target: ["faulty:eager", "faulty:graph"]
    where: dtype=int32
    verdict: unsupported
    reason: no API for dtype=int32
  - op: gather
    target: ["faulty:eager", "faulty:graph"]
    where: dtype=int8
    verdict: unsupported
    reason: no API for dtype=int8
watched:
  targets: ["faulty:eager", "faulty:graph"]
  files: [cases.yaml]
