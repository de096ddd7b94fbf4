parts:
  system:
    values:
      mass: 1
      points: points_per_mass * mass
      stores: 0          # Boxes for its ammunition.
      repairable: true
      small_mass: 0      # Of a hangar, if it is a rack or the ship has a launch tube.
      carries: 0         # Of a turret: the mass of weapons for each of its own,
      turn: 0            # how many arcs clockwise it is turned,
      covered: "[]"      # and the arcs that it then covers.
    words: {detail: "", figure: "", symbol: "{{ icon }}"}
    types:
      fire_control:
        icon: crosshair
        aliases: [firecon, firecons, fcs, fire controls]
        fields: &advanced {advanced: {type: switch}}
        values: {points: 5 if advanced else 4}
        words: &advanced_words {detail: "{{ 'advanced' if advanced else '' }}"}
      area_defence:
        name: Area-defence fire control
        icon: radar
        aliases: [adfc, area defense, area-defense fire control]
        fields: *advanced
        values: {mass: 2, points: 10 if advanced else 8}
        words: *advanced_words
      sensors:
        icon: sensors
        fields: *advanced
        values: {mass: 4 if advanced else 2, points: 4 * mass}
        words: *advanced_words
      ecm:
        name: ECM
        icon: "{{ 'area-ecm' if area else 'ecm' }}"
        fields: {area: {type: switch}}
        values: {mass: 2 if area else 1}
        words: {detail: "{{ 'area' if area else '' }}"}

      screen:
        icon: "{{ 'area-screen' if area else 'screen' }}"
        aliases: [screens]
        fields:
          advanced: {type: switch}
          area: {type: switch}
          level: {type: number, min: 1, max: 2, default: 1, needs_name: true, incidental: true}
        values:
          mass: >-
            level * max(least_screen_mass,
            round(ship.mass * screen_percent * (1.5 if advanced else 1) * (4 if area else 1) / 100))
          points: round(3.5 * mass) if area else 4 * mass if advanced else points_per_mass * mass
        words:
          detail: "{{ join(['advanced' if advanced else '', 'area' if area else '', 'level ' + text(level) if level > 1 else '']) }}"
          figure: "{{ level if level > 1 else '' }}"
      shroud:
        icon: shroud
        aliases: [shrouds, vapour shroud, vapor shroud]
        values: {mass: &twentieth "max(1, round(ship.mass * 5 / 100))"}
      stealth_field: {icon: stealth-field, aliases: [stealth fields], values: {mass: *twentieth, points: 6 * mass}}
      holofield: {icon: holofield, values: {mass: &tenth "max(1, round(ship.mass * 10 / 100))", points: 5 * mass}}
      reflex_field: {icon: reflex-field, aliases: [reflex], values: {mass: *tenth, points: 6 * mass}}
      cloaking_device: {icon: cloaking-device, aliases: [cloak device], values: {points: round(ship.mass / 2)}}
      cloaking_field: {icon: cloaking-field, aliases: [cloak field], values: {points: ship.mass}}
      decoy:
        name: "{{ mimics }} decoy"
        icon: decoy
        aliases: [decoys]
        fields:
          mimics: {type: choice, default: cruiser, choices: {cruiser: {values: {mass: 2}}, capital: {values: {mass: 4}}}}
        values: {mass: mimics.mass, points: 4 * mass}

      antimatter_charge: {icon: antimatter-charge, aliases: [antimatter charges, suicide charge], values: {points: 5}}
      ortillery: {icon: ortillery, values: {mass: 3}}
      mine_sweeper: {icon: mine-sweeper, aliases: [minesweeper, mine sweepers], values: {mass: 5}}
      mine_layer:
        icon: mine-layer
        aliases: [minelayer, mine layers]
        fields:
          capacity: {type: number, min: 0, max: 300, default: 2, aliases: [mines]}
          spent: &spent {type: number, min: 0, max: capacity, default: 0, needs_name: true, incidental: true}
        values: {mass: 2 + capacity, points: 6 + 2 * capacity, stores: capacity}
      damage_control:
        name: Damage control party
        icon: damage-control
        aliases: [damage control parties, dcp]
        values: &hired {mass: 0, points: 5, repairable: false}
      marines: {icon: marines, aliases: [marine party, marine parties], values: *hired}

      magazine:
        icon: magazine
        aliases: [magazines]
        fields:
          capacity: {type: number, min: 1, max: 150, default: 2, aliases: [salvoes, salvos]}
          load: &load
            type: choice
            default: standard
            choices:
              standard: {values: {mass: 0, flight: salvo_reach}}
              extended_range: {aliases: [extended, er], values: {mass: 1, flight: extended_salvo_reach}}
              two_stage: {name: Two-stage, aliases: [multistage], values: {mass: 2, flight: 0}}
          spent: *spent
        values: {mass: (2 + load.mass) * capacity, stores: capacity, repairable: false}
        words: {detail: "{{ '' if load == 'standard' else lower(load) }}"}
      boarding_torpedo_magazine:
        icon: boarding-torpedo-magazine
        aliases: [boarding magazine, boarding torpedo magazines]
        fields:
          capacity: {type: number, min: 1, max: 300, default: 2, aliases: [torpedoes]}
          spent: *spent
        values: {mass: capacity, stores: capacity, repairable: false}
      hangar:
        icon: hangar
        aliases: [hangars]
        fields: {rack: {type: switch, aliases: [racks, fighter rack]}, critical_hits: {type: switch, aliases: [critical]}}
        values:
          mass: small_mass if rack else 9
          small_mass: 6
          points: (2 if critical_hits and not rack else points_per_mass) * mass
          repairable: false
        words: {detail: "{{ 'rack' if rack else 'critical hits' if critical_hits else '' }}"}
      launch_tube:
        icon: launch-tube
        aliases: [launch tubes]
        fields: {catapult: {type: switch}}
        values: {mass: 3, points: points_per_mass * mass + (1 if catapult else 0)}
        words: {detail: "{{ 'catapult' if catapult else '' }}"}
      gunboat_rack: {icon: gunboat-rack, aliases: [gunboat racks], values: {mass: 18, points: 0}}
      bay:
        icon: crate
        aliases: [bays]
        fields:
          capacity: {type: number, min: 1, max: 8000, whole: false}
          holds:
            type: choice
            default: cargo
            choices:
              cargo: {values: {mass: 1}}
              boat: {aliases: [boats], values: {mass: 1.5}}
              passenger: {aliases: [passengers], values: {mass: 0.25}}
              troop: {aliases: [troops], values: {mass: 1 / 3}}
              tender: {aliases: [tenders], values: {mass: 1.5}}
          ratio: {type: number, min: 0, max: 2000, whole: false, optional: true, needs_name: true, incidental: true}
        name: "{{ holds }} bay"
        values:
          mass: ceil(capacity * (holds.mass if ratio is null else ratio))
          points: points_per_mass * mass if holds == 'tender' else 0
        words:
          detail: capacity {{ capacity }}
          figure: "{{ capacity }}"
          symbol: "{{ icon if holds == 'cargo' else holds.key + '-bay' }}"

      # Its mass depends on the weapons that name it, so it is among the ship's values.
      turret:
        icon: turret-mount
        aliases: [turrets]
        fields:
          arcs: &arcs
            type: number
            min: 1
            max: 6
            aliases: [arc]
            needs_name: true  # Or `salvo rack 2` would be one rack, where two may be meant.
            default: 1
          facing: &left_arc
            type: choice
            optional: true
            aliases: [from]
            choices:
              F: {values: {index: 0}}
              FS: {values: {index: 1}}
              AS: {values: {index: 2}}
              A: {values: {index: 3}}
              AP: {values: {index: 4}}
              FP: {values: {index: 5}}
        values:
          mass: 0
          carries: 8 - arcs
          turn: (facing.index + (arcs - 1) // 2) % 6 if facing else 0
          covered: "[(turn - (arcs - 1) // 2 + step) % 6 for step in range(arcs)]"

  weapon:
    fields:
      # Which of the ship's turrets houses it.
      turret: {type: number, min: 1, max: 1000, optional: true, needs_name: true, incidental: true}
    values:
      mass: 1
      points: points_per_mass * mass
      arcs: 0      # How many arcs it covers, where it has any of its own.
      left_arc: false
      # The arcs are counted clockwise from F, which is 0. Unless a ship says, they centre on the bow.
      first_arc: left_arc.index if left_arc else (6 - (arcs - 1) // 2) % 6
      covered: "[(first_arc + step) % 6 for step in range(arcs)]"
      mounts: "[arcs]"   # The numbers of arcs that it is made with. Any other is priced as the next one up.
      broadside: false
      abeam: false       # It is placed as a broadside.
      base_mass: 0       # Its mass before any modification.
      aimed_points: 0    # Of a phaser, on a ship with an advanced fire control.
      cpv: points
      boxes: 1
      spent: 0           # Of small craft: how many are lost.
      spinal: false
      small_craft: false # Small craft make no threshold checks.
      repairable: true
      once: false
      # The far end of each range band, and what it rolls there. With no `effect`, its dice are in the rulebook.
      bands: "[]"
      shots: "[]"
      to_hit: false      # Its `shots` are what the roll `torpedo_shot` needs, and its `effect` follows a hit.
      range_in_rulebook: false
    words: {detail: "", figure: "", effect: "", symbol: "{{ icon }}"}
    types:
      # Small craft come first, with their keys among their aliases, so that `torpedo fighters` are not read as a torpedo.
      fighters:
        name: "{{ 'Fighter' if role == 'standard' else role }} group"
        icon: fighter
        aliases: [fighters, fighter group, fighter groups, wing, wings]
        fields:
          # Which of the ship's hangars it lives in.
          hangar: {type: number, min: 0, optional: true, needs_name: true}
          strength: {type: number, min: 0, max: 24, optional: true, needs_name: true}  # How many fighters it has.
          role:
            type: choice
            default: standard
            choices:
              standard: {values: {points: 18, cpv: 48, light: false}}
              interceptor: {values: {points: 18, cpv: 48, light: false}}
              attack: {values: {points: 24, cpv: 54, light: false}}
              missile: {values: {points: 24, cpv: 54, light: false}}
              multi_role: {name: Multi-role, aliases: [multirole], values: {points: 30, cpv: 126, light: false}}
              torpedo: {values: {points: 36, cpv: 66, light: false}}
              mkp: {name: MKP, values: {points: 36, cpv: 66, light: false}}
              graser: {values: {points: 42, cpv: 72, light: false}}
              plasma: {values: {points: 42, cpv: 72, light: false}}
              assault: {values: {points: 6, cpv: 36, light: false}}
              light_interceptor: {values: {points: 18, cpv: 48, light: true}}
              light_attack: {values: {points: 24, cpv: 54, light: true}}
              light: {values: {points: 18, cpv: 48, light: true}}
          skill: {type: choice, default: average, choices: {average: {}, ace: {}, turkey: {}}}
          robot: {type: switch}
          fast: {type: switch}
          ftl: {type: switch, name: FTL}
          long_range: {type: switch}
          heavy: {type: switch}
        values:
          mass: 0
          points: >-
            role.points + (6 if fast else 0) - (6 if robot else 0)
            + (0 if role.light else (6 if ftl else 0) + (6 if long_range else 0) + (18 if heavy else 0))
          cpv: role.cpv + points - role.points + (12 if long_range and not role.light else 0)
          small_craft: true
          boxes: full_group if strength is null else strength
          bands: "[craft.reach] if role == 'standard' else []"
          shots: "[text(1) for band in bands]"
        words:
          detail: >-
            {{ join(['hangar ' + text(hangar) if hangar else '', 'robot' if robot else '', 'fast' if fast else '',
            'FTL' if ftl and not role.light else '', 'long range' if long_range and not role.light else '',
            'heavy' if heavy and not role.light else '', '' if skill == 'average' else lower(skill)]) }}
          effect: "{{ 'Beam die for each fighter' if bands else '' }}"
      gunboats:
        name: Gunboat squadron
        icon: gunboat
        aliases: [gunboats, gunboat, gunboat squadrons, squadron]
        fields:
          boats: {type: list, of: gunboat}
          # Which of the ship's gunboat racks it lives on.
          rack: {type: number, min: 0, optional: true, needs_name: true}
          ftl: {type: switch, name: FTL}
          protection: {type: choice, optional: true, choices: {heavy: {}, screened: {}}}
          ecm: {type: number, name: ECM, min: 0, max: 3, default: 0, needs_name: true}
          endurance: {type: number, min: 0, max: 24, default: craft.endurance, needs_name: true}
        values:
          mass: 0
          points: sum(boat.points for boat in boats) + (6 if ftl else 0) + (12 if protection else 0) + 3 * ecm
          cpv: 0
          small_craft: true
          boxes: len(boats)
        words:
          detail: >-
            {{ join(['rack ' + text(rack) if rack else '', 'FTL' if ftl else '', lower(protection) if protection else '',
            'ECM ' + text(ecm) if ecm else '']) }}

      # Weapons that come in classes.
      beam:
        name: Beam {{ rating }}
        icon: beam
        aliases: [beams]
        fields:
          rating: &rating {type: number, name: Class, min: 1, max: 4}
          broadside: {type: switch}
          arcs: {<<: *arcs, default: 2 if broadside else 6 if rating == 1 else 3 if rating == 2 else 1}
          left_arc: *left_arc
        values:
          first_arc: &broadside_arc left_arc.index if left_arc else 4 if broadside else (6 - (arcs - 1) // 2) % 6
          abeam: rating == 2 and arcs == 2 and first_arc in [1, 4]
          mass: >-
            1 if rating == 1 or abeam else (2 if arcs <= 3 else 3) if rating == 2
            else 3 + arcs if rating == 3 else 6 + 2 * arcs
          bands: "[beam_band * (band + 1) for band in range(rating)]"
          shots: "[text(rating - band) for band in range(rating)]"
        words: {figure: "{{ rating }}", effect: Beam dice}
      emp:
        name: EMP projector {{ rating }}
        icon: emp
        aliases: [emps, emp projector, emp projectors]
        fields: &like_a_beam
          rating: *rating
          arcs: {<<: *arcs, default: 6 if rating == 1 else 3 if rating == 2 else 1}
          left_arc: *left_arc
        values: &beam_mounts
          mounts: "[6] if rating == 1 else [3, 6] if rating == 2 else [arcs]"
          mass: >-
            1 if rating == 1 else (2 if arcs <= 3 else 3) if rating == 2
            else 3 + arcs if rating == 3 else 6 + 2 * arcs
        words: &class {figure: "{{ rating }}"}
      transporter:
        name: Transporter {{ rating }}
        icon: transporter
        aliases: [transporters, transporter beam]
        fields: *like_a_beam
        values: *beam_mounts
        words: *class
      gravitic:
        name: Gravitic gun {{ rating }}
        icon: gravitic
        aliases: [gravitic gun, gravitic guns]
        fields: {<<: *like_a_beam, rating: {<<: *rating, max: 3}}
        values: *beam_mounts
        words: *class
      plasma_cannon:
        name: Plasma cannon {{ rating }}
        icon: plasma-cannon
        aliases: [plasma cannons]
        fields: &like_a_cannon
          rating: *rating
          arcs: {<<: *arcs, default: 3 if rating <= 2 else 1}
          left_arc: *left_arc
        values: &cannon_mounts
          mounts: "[3, 6] if rating <= 2 else [arcs]"
          mass: &cannon_mass >-
            (1 if arcs <= 3 else 2) if rating == 1 else (4 if arcs <= 3 else 6) if rating == 2
            else 6 + 2 * arcs if rating == 3 else 12 + 4 * arcs
        words: *class
      phaser:
        name: Phaser {{ rating }}
        icon: phaser
        aliases: [phasers]
        fields: *like_a_cannon
        values:
          <<: *cannon_mounts
          points: points_per_mass * mass + 2
          aimed_points: 6 * mass
        words: *class
      graser:
        name: "{{ 'Heavy graser' if heavy else 'Graser' }} {{ rating }}"
        icon: "{{ 'heavy-graser' if heavy else 'graser' }}"
        aliases: [grasers]
        fields:
          heavy: {type: switch}
          high_intensity: {type: switch}
          rating: {<<: *rating, max: 3 if heavy else 4}
          arcs: {<<: *arcs, default: 3 if rating <= 2 and not heavy else 1}
          left_arc: *left_arc
        values:
          mounts: "([1, 3, 6] if rating == 1 else [arcs]) if heavy else [3, 6] if rating <= 2 else [arcs]"
          base_mass: *cannon_mass
          mass: >-
            base_mass if not heavy else (2 if arcs == 1 else 3 if arcs <= 3 else 4) if rating == 1
            else 6 + 3 * arcs if rating == 2 else 18 + 6 * arcs
          points: (4 if high_intensity else points_per_mass) * mass
        words: {<<: *class, detail: "{{ 'high intensity' if high_intensity else '' }}"}
      needle_beam:
        name: Needle beam {{ rating }}
        icon: needle-beam
        aliases: [needle, needles, needle beams]
        fields: {<<: *like_a_beam, arcs: {<<: *arcs, max: 3, default: 2 if rating == 1 else 1}}
        values:
          mounts: "[2, 3] if rating == 1 else [arcs]"
          mass: max(2, arcs) if rating == 1 else 2 ** (rating - 1) * (1 + arcs)
        words: *class
      k_gun:
        name: K-gun {{ rating }}
        icon: k-gun
        aliases: [kgun, kguns, k-guns]
        fields:
          rating: {<<: *rating, max: 24}
          arcs: {<<: *arcs, max: 6 if rating == 1 else 2 if rating == 2 else 1, default: 6 if rating == 1 else 1}
          left_arc: *left_arc
          reach: &reach
            type: choice
            default: standard
            aliases: [range]
            choices: {standard: {}, short: {}, long: {}}
        values:
          mounts: "[6] if rating == 1 else [arcs]"
          base_mass: 2 if rating == 1 else 2 + arcs if rating == 2 else 3 * rating - 4
          mass: >-
            base_mass if reach == 'standard' else 2 * base_mass if reach == 'long'
            else 1.5 if rating == 1 else ceil(base_mass / 2)
          points: 4 * mass
          bands: &torpedo_bands "keys(torpedo_needs) if reach == 'standard' else []"
          shots: &torpedo_shots "[torpedo_needs[band] for band in bands]"
          to_hit: true
          range_in_rulebook: not bands
        words:
          figure: "{{ rating }}"
          detail: &reach_words "{{ '' if reach == 'standard' else lower(reach) + ' range' }}"
          effect: >-
            for {{ rating }} damage, doubled if a second die is {{ min(rating, k_gun_fire.never_doubles - 1) }}{{
            ' or less' if rating > 1 else '' }}. Armour takes {{ k_gun_fire.per_layer }} a layer
      plasma_bolt:
        name: Plasma bolt launcher {{ rating }}
        icon: plasma-bolt
        aliases: [pbl, pbls, plasma bolts, plasma bolt launcher, plasma bolt launchers]
        fields: {<<: *like_a_beam, rating: {<<: *rating, max: 6}, arcs: &up_to_three {<<: *arcs, max: 3}}
        values:
          mass: rating * (2 + arcs)
          bands: "[plasma_bolt_fire.reach]"
          shots: "[text(rating) + 'd' + text(plasma_bolt_fire.die)]"
        words:
          figure: "{{ rating }}"
          effect: Damage within {{ plasma_bolt_fire.radius }}", once in {{ plural(plasma_bolt_fire.every, 'turn') }}

      # Other guns.
      gatling: &gatling
        name: Gatling battery
        icon: gatling
        aliases: [gatlings, gatling batteries]
        fields:
          broadside: {type: switch}
          arcs: {<<: *arcs, default: 2 if broadside else 1}
          left_arc: *left_arc
        values:
          first_arc: *broadside_arc
          abeam: arcs == 2 and first_arc in [1, 4]
          mounts: "[2] if abeam else [1, 3, 6]"
          mass: 2.5 if abeam else 2 if arcs == 1 else 3 if arcs <= 3 else 4
          points: 4 * mass
      particle_beam:
        <<: *gatling
        name: Twin particle array
        icon: particle-beam
        aliases: [particle, particle array, particle arrays, particle beams]
      meson:
        name: Meson projector
        icon: meson
        aliases: [mesons, meson projectors]
        fields: &mounted {arcs: *arcs, left_arc: *left_arc}
        values: &one_three_six
          mounts: "[1, 3, 6]"
          mass: 2 if arcs == 1 else 3 if arcs <= 3 else 4
          points: 4 * mass
      pulser:
        icon: pulser
        aliases: [pulsers]
        fields:
          <<: *mounted
          reach: {type: choice, optional: true, aliases: [range], choices: &three_ranges {short: {}, medium: {}, long: {}}}
        values:
          <<: *one_three_six
          points: 5 * mass
          # One that gives no range is set before the battle, so it lists them all.
          bands: "[setting.reach for setting in pulser_fire if not reach or setting.key == reach]"
          shots: "[text(setting.dice) for setting in pulser_fire if not reach or setting.key == reach]"
        words:
          detail: "{{ lower(reach) + ' range' if reach else 'range not set' }}"
          figure: "{{ '' if not reach else 'S' if reach == 'short' else 'M' if reach == 'medium' else 'L' }}"
          effect: "{{ 'Beam dice' if reach else 'Beam dice, at one set range' }}"
      fusion_array:
        icon: fusion
        aliases: [fusion, fusion arrays]
        fields:
          <<: *mounted
          arcs: *up_to_three
          mode: {type: choice, optional: true, choices: {flare: {}, torpedo: {}}}
        values: {mass: 2 + arcs}
        words: {detail: "{{ lower(mode) if mode else '' }}"}
      pulse_torpedo:
        icon: torpedo
        aliases: [torpedo, torpedoes, pulse torpedoes]
        fields: {<<: *mounted, reach: *reach}
        values:
          mounts: &at_most_three "[1, 2, 3]"
          mass: 3 + arcs if reach == 'standard' else 6 + 2 * arcs if reach == 'long' else 2 if arcs == 1 else 3
          bands: *torpedo_bands
          shots: *torpedo_shots
          to_hit: true
          range_in_rulebook: not bands
        words:
          detail: *reach_words
          effect: then roll its damage
      submunition:
        name: Submunition pack
        icon: grapeshot
        aliases: [submunitions, submunition packs]
        fields: &three_arcs {arcs: {<<: *arcs, default: 3}, left_arc: *left_arc}
        values:
          mounts: *at_most_three
          once: true
          bands: keys(submunition_dice)
          shots: "[text(submunition_dice[band]) for band in bands]"
        words: {effect: Beam dice past screens}
      mkp:
        name: MKP
        icon: mkp
        aliases: [mkps, kinetic penetrator, kinetic penetrators]
        fields: {left_arc: {<<: *left_arc, aliases: [from, arc]}}
        values:
          arcs: 1
          points: 4
          once: true
          bands: "[mkp_fire.reach]"
          shots: "['1 die']"
        words:
          effect: >-
            Rolls of {{ join(keys(mkp_fire.hits)) }} give {{ join([mkp_fire.hits[face] for face in keys(mkp_fire.hits)]) }}
            hits of {{ mkp_fire.damage }} damage. Armour takes {{ mkp_fire.to_armour }} of each

      # Defences.
      point_defence:
        icon: turret
        aliases: [pds, point defense]
        words:
          effect: >-
            Die: {{ join(keys(point_defence_kills)) }} kill
            {{ join([point_defence_kills[face] for face in keys(point_defence_kills)]) }} fighters or missiles, and a 6 rerolls
      ads:
        name: Area-defence system
        icon: ads
        aliases: [area-defense system, area-defence systems]
        fields: *three_arcs
        values: {mounts: "[3, 6]", mass: 2 if arcs <= 3 else 3}
      grapeshot: {icon: grapeshot-launcher, aliases: [grapeshot launcher, grapeshot launchers], values: {points: 4}}
      scattergun:
        icon: scattergun
        aliases: [scatterguns, scatter gun, scatter guns]
        values: {points: 5, once: true}
        words: {effect: "Kills d{{ scattergun_die }} fighters or missiles"}

      # Spinal mounts.
      spinal_beam: &spinal
        icon: spinal-beam
        fields:
          reach:
            type: choice
            default: short
            aliases: [range]
            choices: {short: {values: {mass: 8}}, medium: {values: {mass: 16}}, long: {values: {mass: 32}}}
        values: {spinal: true, mass: reach.mass, points: 4 * mass}
        words: {detail: "{{ lower(reach) }} range"}
      spinal_plasma: {<<: *spinal, icon: spinal-plasma}
      spinal_singularity: {<<: *spinal, icon: spinal-singularity, values: {spinal: true, mass: reach.mass, points: 5 * mass}}
      spinal_nova: {name: Nova cannon, icon: spinal-nova, values: {spinal: true, mass: 20}}
      spinal_wave: {name: Wave gun, icon: spinal-wave, values: {spinal: true, mass: 12}}

      # Ordnance.
      salvo_rack:
        icon: missile
        aliases: [smr, salvo racks]
        fields: &loaded {<<: *three_arcs, load: *load}
        values:
          mounts: *at_most_three
          mass: 4 + load.mass
          once: true
          repairable: false
          bands: "[load.flight] if load.flight else []"
          shots: "['d' + text(salvo_missiles) for band in bands]"
          range_in_rulebook: not bands
        words:
          detail: &load_words "{{ '' if load == 'standard' else lower(load) }}"
          symbol: salvo-rack
          effect: &salvo d{{ salvo_missiles }} missiles, less kills, hit a ship within {{ salvo_radius }}" of where it is aimed
      salvo_launcher:
        icon: launcher
        aliases: [sml, salvo launchers]
        fields: &fed
          <<: *three_arcs
          unfed: {type: switch, aliases: [no magazine]}
          # Which of the ship's magazines of its kind feeds it.
          magazine: {type: number, min: 0, default: 0 if unfed else 1, needs_name: true}
        values:
          mounts: *at_most_three
          mass: 3
          bands: "[salvo_reach]"
          shots: "['d' + text(salvo_missiles)]"
        words:
          detail: &fed_words "{{ 'no magazine' if unfed else 'magazine ' + text(magazine) }}"
          effect: *salvo
      boarding_torpedo_launcher:
        icon: boarding-torpedo-launcher
        aliases: [boarding torpedo, boarding torpedoes, boarding torpedo launchers]
        fields: *fed
        values: {mounts: *at_most_three, mass: 2}
        words: {detail: *fed_words}
      heavy_missile:
        icon: missile
        aliases: [missile, missiles, heavy missiles]
        fields: *loaded
        values: {mounts: *at_most_three, mass: 2 + load.mass, repairable: false}
        words: {detail: *load_words}
      antimatter_missile:
        icon: antimatter-missile
        aliases: [amt, antimatter missiles]
        fields: *three_arcs
        values: {mounts: *at_most_three, mass: 2, points: 10, repairable: false}
      rocket_pod: {icon: rocket-pod, aliases: [rocket pods], fields: *three_arcs, values: {mounts: *at_most_three}}

  gunboat:
    values: {points: 9}
    types:
      beam: {}
      plasma: {}
      graser: {}
      needle: {}
      point_defence: {aliases: [pds, point defense]}
      pulse_torpedo: {aliases: [torpedo], values: {points: 12}}
      submunition: {values: {points: 12}}
      k_gun: {name: K-gun, aliases: [kgun], values: {points: 12}}
      missile: {values: {points: 12}}
      rocket: {values: {points: 12}}
      ads: {name: ADS, aliases: [area defence, area defense], values: {points: 12}}
      gatling: {values: {points: 15}}
      mkp: {name: MKP, values: {points: 15}}
      scatterpack: {values: {points: 15}}
      plasma_bomber: {values: {points: 15}}

  # A layer of armour outside the first.
  layer:
    fields:
      boxes: {type: number, min: 0, max: 2000, default: 0, aliases: [plain]}
      regenerating: {type: number, min: 0, max: 2000, default: 0, needs_name: true}
