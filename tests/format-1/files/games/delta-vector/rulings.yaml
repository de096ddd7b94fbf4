rulings:
  any-order: {text: "Light and heavy add in any order: three lights, or light then heavy, make crippled."}
  critical-per-box:
    text: >-
      One critical is rolled for each marked hull box as it is crossed, so two lights bring one, and a heavy
      on a light brings two. Crossing the box again after a repair brings another.
  exact-roll: {text: "The exact-roll critical comes at most once a salvo, on top of any from the hull boxes."}
  shaken-is-not-damage:
    text: Shaken is not damage to a crippled ship. A light or heavy result adds no shaken marker.
  half-defence: {text: "Half Defence is not rounded, so ships of Defence 1 and 2 are never shaken."}
  shaken-stacks:
    text: >-
      Shaken markers stack. Each one gained this turn is {{ signed(shaken_repair) }} on repair dice, beside
      the standing penalties to own rolls.
  second-systems-hit:
    text: >-
      The second systems hit keeps the first one's other effects. Its penalty to own rolls replaces the
      first one's, and adds to the hull's.
  third-critical: {text: A third critical on one track does nothing.}
  halves-round-up: {text: "Halved batteries and CQ range round up, like thrust."}
  tied-repair:
    text: >-
      A tied repair roll {{ 'succeeds' if repair_ties_succeed else 'fails' }}. The repair limit holds for each
      of the three tracks separately.
  salvo: {text: "A salvo is one ship's fire. Only its highest band applies, and nothing carries over."}
  levels-replace:
    text: >-
      A hull level's effects replace those of the level before. Its range modifier never wears off, but it
      follows the level when that is repaired.
  no-power: {text: A ship without power has no thrust and drifts. It may still shoot.}
  one-repair:
    text: A ship may try one repair a turn. Its owner chooses which shaken marker goes, at the end of the turn.
  six-arcs: {text: "Ships stand on hex bases, which gives six arcs."}
  cq-range: {text: "No CQ range is published, so a ship has one only if its owner gives it."}
  stores: {text: "Aircraft, drones, missiles and ammunition are all recorded as boxes to tick."}
  damage-per-hit: {text: Each hit in a salvo is 1 damage.}
