game: battlestations

ships:
  - name: Tin Kettle
    registry: Human
    size: 5
    hull_size: 6
    origin: [5, 6]
    layout: |
      CA+< HE   CL>
      HY   LS   SCv
      EN   SB   EN
    notes: |-
      Bought at auction.
      The cannon & its mount are new.

  - name: Buoy Tender
    hull: auxiliary
    size: 3
    layout: |
      HE LS EN
