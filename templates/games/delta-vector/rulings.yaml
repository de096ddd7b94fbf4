rulings:
  any-order:
    text: >-
      Light and heavy add in any order: three lights, or light then heavy, make crippled.
      {{ describes tracks.hull.levels.*.boxes, tables.salvo.rows.*.step, tables.salvo.rows.*.name else }}
  critical-per-box:
    text: >-
      One critical is rolled for each marked hull box as it is crossed.
      {{ describes tracks.*.levels.*.roll, tracks.*.roll else }} So two lights bring one, and a heavy
      on a light brings two.
      {{ describes tracks.hull.levels.*.boxes, tracks.hull.levels.*.roll, tables.salvo.rows.*.step,
      tables.salvo.rows.*.name else }}
      Crossing the box again after a repair brings another. {{ describes tracks.*.levels.*.roll, tracks.*.roll else }}
  exact-roll: {text: "The exact-roll critical comes at most once a salvo, on top of any from the hull boxes."}
  shaken-is-not-damage:
    text: >-
      Shaken is not damage to a crippled ship, and a light or heavy result adds no shaken marker.
      {{ describes tables.salvo.rows.shaken.step, tables.salvo.rows.*.text, tables.salvo.rows.*.name else }}
  half-defence:
    text: >-
      Half Defence is not rounded, so ships of Defence 1 and 2 are never shaken.
      {{ describes tables.salvo.rows.shaken.above, tables.salvo.rows.light.from, tables.salvo.rows.shaken.name,
      stats.defence.name else }}
  shaken-stacks:
    text: >-
      {{ tables.salvo.rows.shaken.name }} markers stack, and each one gained this turn is {{ signed(shaken_repair) }} on repair dice, beside
      the standing penalties to own rolls. {{ describes tables.salvo.rows.shaken.text else }}
  second-systems-hit:
    text: >-
      The second systems hit keeps the first one's other effects. {{ describes tracks.systems.levels.*.text else }}
      Its penalty to own rolls replaces the first one's, and adds to the hull's.
      {{ describes tracks.systems.levels.*.text else }}
  third-critical:
    text: >-
      A third critical on one track does nothing. {{ describes tracks.systems.levels.*.boxes,
      tracks.mobility.levels.*.boxes, tracks.systems.overflow, tracks.mobility.overflow,
      tables.critical.rows.*.step else A critical on a full track does nothing, unless it overflows. }}
  halves-round-up:
    text: >-
      Halved batteries and CQ range round up, like thrust. {{ describes parts.weapon.values.halved,
      parts.weapon.types.*.values.halved, values.halved_cq_range, values.halved_thrust }}
  tied-repair:
    text: >-
      A tied repair roll {{ 'succeeds' if repair_ties_succeed else 'fails' }}. {{ describes rolls.repair.need }}
      The repair limit holds for each track separately.
  salvo: {text: "A salvo is one ship's fire. Only its highest band applies, and nothing carries over."}
  levels-replace:
    text: >-
      A hull level's effects replace those of the level before. Its range modifier never wears off, but it
      follows the level when that is repaired.
  no-power:
    text: >-
      A ship without power has no thrust and drifts, but may still shoot.
      {{ describes tracks.mobility.levels.adrift.text }}
  one-repair:
    text: >-
      A ship may try one repair a turn. Its owner chooses which {{ lower(tables.salvo.rows.shaken.name) }} marker
      goes, at the end of the turn. {{ describes tables.salvo.rows.shaken.text else }}
  six-arcs:
    text: Ships stand on hex bases, which gives six arcs.
  cq-range:
    text: >-
      No CQ range is published, so a ship has one only if its owner gives it.
      {{ describes stats.cq_range.default, stats.cq_range.optional }}
  stores: {text: "Aircraft, drones, missiles and ammunition are all recorded as boxes to tick."}
  damage-per-hit: {text: Each hit in a salvo is 1 damage.}
