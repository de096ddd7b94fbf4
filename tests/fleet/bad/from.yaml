game: delta-vector
ships:
  - from: nowhere.ods
  - from: ../secret.csv
  - from: from.yaml
