rulings:
  rows:
    standing: fan
    text: >-
      The hull has four rows, unless a ship says otherwise, with any extra boxes in the upper ones.
      {{ describes tracks.hull.levels.*.boxes, values.row_boxes, stats.hull_rows else }} Armour is lost first. {{ describes tracks.armour.overflow }}
  several-rows:
    standing: fan
    text: >-
      An attack that ends several rows brings one check, at the last row's number, with
      {{ signed(extra_row_bonus) }} on the roll for each extra row.
  stars:
    standing: fan
    text: >-
      Crew stars are evenly spaced along the hull, rounding up, and any left over go in the last box.
      {{ describes values.boxes_per_star, tracks.hull.marks else }}
  rounding:
    standing: fan
    text: >-
      Where a part's mass is a share of the ship's, halves round up.
      {{ describes values.drive_mass, values.ftl_mass, parts.system.types.screen.values.mass else }}
  last-box:
    text: >-
      A ship is destroyed when its last hull box is crossed, in whichever row. {{ describes tracks.hull.overflow }}
      It makes no check then. {{ describes tracks.hull.levels.row_6.values, tracks.hull.values else }}
  halved-thrust:
    text: >-
      Halved thrust rounds down. {{ describes values.halved_thrust }} A drive of thrust 0 has nothing to lose,
      so it has no box. {{ describes values.drive_boxes, tracks.drive.levels.*.boxes else }}
  what-rolls:
    text: >-
      Both drives and every weapon and system roll in a threshold check, bays included. Fighter
      groups and gunboats do not, though their hangars and racks do.
  parties: {text: "A party is lost when the box with its star is crossed. {{ describes tracks.hull.marks.crew.icon else }}"}
  repairs:
    text: >-
      A repair restores one system, or undoes one failure of the drive.
      {{ describes tracks.part.repair, tracks.drive.repair }}
      It never mends armour or hull. {{ describes tracks.armour.repair, tracks.hull.repair }}
  default-arcs:
    text: >-
      A weapon whose arcs are not placed is centred on the bow, with any odd arc to starboard.
      {{ describes parts.weapon.values.first_arc, parts.weapon.values.covered else }}
  regenerating-armour:
    text: >-
      A layer's regenerating boxes are its last to be crossed. {{ describes tracks.armour.marks else }} One that is
      marked between games is lost for good.
  between-games:
    text: Between games, damage and spent ordnance stay as marked, and a ship with no hull left is lost.
  other-ranges:
    text: A long or short torpedo or K-gun, or a multistage salvo, does the standard one's damage. Its ranges are in the rulebook.
  unknown-dice:
    text: A weapon whose dice are not given here is left to the rulebook. Each attack names those that it leaves out.
