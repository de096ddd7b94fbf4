rulings:
  rows:
    standing: fan
    text: The hull has four rows, with any extra boxes in the upper ones. Armour is lost first.
  several-rows:
    standing: fan
    text: >-
      An attack that ends several rows brings one check, at the last row's number, with
      {{ signed(extra_row_bonus) }} on the die for each extra row.
  stars:
    standing: fan
    text: Crew stars are evenly spaced along the hull, rounding up, and any left over go in the last box.
  rounding: {standing: fan, text: "Where a part's mass is a share of the ship's, halves round up."}
  last-box: {text: "A ship is destroyed when its last hull box is crossed, in whichever row. It makes no check then."}
  halved-thrust: {text: "Halved thrust rounds down. A drive of thrust 0 has nothing to lose, so it has no box."}
  what-rolls:
    text: >-
      Both drives and every weapon and system roll in a threshold check, bays included. Fighter
      groups do not, though their hangars do.
  parties: {text: A party is lost when the box with its star is crossed.}
  repairs: {text: "A repair restores one system, or undoes one failure of the drive. It never mends armour or hull."}
  default-arcs: {text: "A weapon whose arcs are not placed is centred on the bow, with any odd arc to starboard."}
