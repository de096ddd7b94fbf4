imports:
  ftlibship:
    name: ftLibShip
    format: json
    ships: [ships, .]
    signs: [hull.points, hull.rows]
    fleet_name: name
    keys:
      name: {to: name, blank: {name: Unnamed ship}}
      class: {to: class}
      notes: {to: notes}
      mass: {to: mass}
      points: {to: points}
      cpv: {to: cpv}
      # A key that says only what is usual is left out, so that a converted file is short.
      civilian: {to: civilian}
      flawed: {to: flawed, translate: &unless_off {"false": ""}}
      orientation: {to: orientation, translate: {alpha: ""}}
      hull.points: {to: hull}
      hull.rows: {to: hull_rows, translate: {4: ""}}
      hull.stealth: {to: stealth, translate: &unless_zero {0: ""}}
      hull.streamlining: {to: streamlining, translate: &unless_none {none: ""}}
      armour.0: {to: armour}
      armour.0.0: {to: armour}
      armour.0.1: {to: regenerating_armour, translate: *unless_zero}
      armour.1: {to: outer_armour, columns: [boxes, regenerating]}
      # None of these bears on the design.
      invaders: {}
      extras: {}
      layout: {}
      uuid: {}
      hashseed: {}
      silhouette: {}
      $schema: {}
    parts: [systems, weapons, ordnance, fighters, gunboatSquadrons]
    usual_kinds: {fighters: fighters, gunboatSquadrons: gunboats}
    id_key: id
    unique_ids: [systems, weapons, ordnance]
    # The first four only place a symbol. The library ignores the rest on a kind that has no use for them.
    part_keys:
      {x: {}, y: {}, glyph: {}, size: {}, advanced: {}, modifier: {}, area: {}, level: {}, class: {}, range: {},
       mode: {}, heavy: {}, highIntensity: {}, numArcs: {}, leftArc: {}, arc: {}, capacity: {}, magazine: {}}

    types:
      drive:
        keys: {thrust: {to: thrust}, advanced: {to: advanced_drive, translate: *unless_off}}
      ftl:
        set: {ftl: true}
        keys:
          advanced: {to: advanced_ftl, translate: *unless_off}
          transferMass: {to: tow, translate: *unless_zero}
      flawed: {}  # Only the symbol of a flawed design.
      fireControl: {type: fire_control, keys: &advanced {advanced: {to: advanced, translate: *unless_off}}}
      adfc: {type: area_defence, keys: *advanced}
      sensors: {type: sensors, keys: *advanced}
      ecm: {type: ecm, keys: {area: &area {to: area, translate: *unless_off}}}
      screen: {type: screen, keys: {<<: *advanced, area: *area, level: {to: level, translate: {1: ""}}}}
      shroud: {type: shroud}
      stealthField: {type: stealth_field}
      holofield: {type: holofield}
      reflex: {type: reflex_field}
      cloakDevice: {type: cloaking_device}
      cloakField: {type: cloaking_field}
      decoy: {type: decoy, keys: {type: {to: mimics}}}
      suicide: {type: antimatter_charge}
      ortillery: {type: ortillery}
      mineSweeper: {type: mine_sweeper}
      mineLayer: {type: mine_layer, keys: &capacity {capacity: {to: capacity}}}
      damageControl: {type: damage_control}
      marines: {type: marines}
      magazine:
        type: magazine
        keys:
          <<: *capacity
          modifier: &load {to: load, translate: {none: "", er: extended_range, twostage: two_stage}}
      boardingTorpedoMagazine: {type: boarding_torpedo_magazine, keys: *capacity}
      hangar:
        type: hangar
        keys:
          isRack: {to: rack, translate: *unless_off}
          critRules: {to: critical_hits, translate: *unless_off}
      launchTube: {type: launch_tube, keys: {catapult: {to: catapult, translate: *unless_off}}}
      gunboatRack: {type: gunboat_rack}
      bay: {type: bay, keys: {<<: *capacity, type: {to: holds}, ratio: {to: ratio}}}
      turret:
        type: turret
        keys: {numArcs: {to: arcs}, facingArc: {to: facing}, weapons: {gives_number: turret}}

      beam:
        type: beam
        keys: &classed
          class: {to: rating, blank: {rating: 1}}
          numArcs: {to: arcs}
          leftArc: {to: left_arc}
        corrections:
          class_1: &all_round {when: {rating: 1}, allow: {arcs: 6}}
          class_2: {when: {rating: 2}, allow: {arcs: [2, 3, 6]}}
          turned: {when: {rating: 2, arcs: 2, orientation: beta}, allow: {arcs: 3}}
          broadside: {when: {rating: 2, arcs: 2}, allow: &abeam {left_arc: [AP, FS]}}
          any_class: &up_to_six {allow: {arcs: [1, 2, 3, 4, 5, 6]}}
      emp: &like_a_beam
        type: emp
        keys: *classed
        corrections:
          class_1: *all_round
          class_2: {when: {rating: 2}, allow: {arcs: [3, 6]}}
          any_class: *up_to_six
      transporter: {<<: *like_a_beam, type: transporter}
      gravitic: {<<: *like_a_beam, type: gravitic}
      plasmaCannon: &like_a_cannon
        type: plasma_cannon
        keys: *classed
        corrections: {small: {when: {rating: [1, 2]}, allow: {arcs: [3, 6]}}, any_class: *up_to_six}
      phaser: {<<: *like_a_cannon, type: phaser}
      graser:
        type: graser
        keys:
          <<: *classed
          heavy: {to: heavy, blank: {heavy: false}}
          highIntensity: {to: high_intensity, translate: *unless_off}
        corrections:
          class_1: {when: {heavy: false, rating: 1}, allow: {arcs: [3, 6]}, rise: true}
          class_2: {when: {heavy: false, rating: 2}, allow: {arcs: [3, 6]}}
          heavy: {when: {heavy: true}, allow: {rating: [1, 2, 3]}}
          heavy_class_1: {when: {heavy: true, rating: 1}, allow: {arcs: [1, 3, 6]}, rise: true}
          any_class: *up_to_six
      needle:
        type: needle_beam
        keys: *classed
        corrections:
          class_1: {when: {rating: 1}, allow: {arcs: [2, 3]}}
          any_class: &up_to_three {allow: {arcs: [1, 2, 3]}}
      kgun:
        type: k_gun
        keys: {<<: *classed, modifier: &reach {to: reach, translate: *unless_none}}
        corrections:
          class_1: *all_round
          class_2: {when: {rating: 2}, allow: {arcs: [1, 2]}}
          larger:
            when: {rating: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]}
            allow: {arcs: 1}
      pbl: {type: plasma_bolt, keys: *classed, corrections: {arcs: *up_to_three}}
      gatling: &gatling
        type: gatling
        keys: &arcs {numArcs: {to: arcs}, leftArc: {to: left_arc}}
        corrections:
          arcs: {allow: {arcs: [1, 2, 3, 6]}}
          turned: {when: {arcs: 2, orientation: beta}, allow: {arcs: 3}}
          broadside: {when: {arcs: 2}, allow: *abeam}
      particle: {<<: *gatling, type: particle_beam}
      meson: {type: meson, keys: *arcs, corrections: {arcs: {allow: {arcs: [1, 3, 6]}}}}
      pulser:
        type: pulser
        keys: {<<: *arcs, range: {to: reach, translate: {undefined: ""}}}
        corrections: {arcs: {allow: {arcs: [1, 3, 6]}, rise: true}}
      fusion:
        type: fusion_array
        keys: {<<: *arcs, mode: {to: mode, translate: {undefined: ""}}}
        corrections: {arcs: *up_to_three}
      torpedoPulse: {type: pulse_torpedo, keys: {<<: *arcs, modifier: *reach}, corrections: {arcs: *up_to_three}}
      submunition: {type: submunition, keys: *arcs, corrections: &three_arcs {arcs: {allow: {arcs: 3}}}}
      mkp: {type: mkp, keys: {arc: {to: left_arc}}}
      pds: {type: point_defence, keys: {numArcs: {}, leftArc: {}}}
      ads: {type: ads, keys: *arcs, corrections: {arcs: {allow: {arcs: [3, 6]}, rise: true}}}
      grapeshot: {type: grapeshot}
      scatterGun: {type: scattergun}
      spinalBeam: {type: spinal_beam, keys: &spinal {range: {to: reach}}}
      spinalPlasma: {type: spinal_plasma, keys: *spinal}
      spinalSingularity: {type: spinal_singularity, keys: *spinal}
      spinalNova: {type: spinal_nova}
      spinalWave: {type: spinal_wave}

      salvo: {type: salvo_rack, keys: &loaded {<<: *arcs, modifier: *load}, corrections: *three_arcs}
      missile: {type: heavy_missile, keys: *loaded, corrections: *three_arcs}
      amt: &antimatter {type: antimatter_missile, keys: *arcs, corrections: *three_arcs}
      antiMatterMissile: *antimatter  # Its name in early files.
      rocketPod: {type: rocket_pod, keys: *arcs, corrections: *three_arcs}
      salvoLauncher:
        type: salvo_launcher
        keys: {<<: *arcs, magazine: {to: magazine, refers_to: magazine, blank: {unfed: true}}}
        corrections: *three_arcs
      boardingTorpedoLauncher:
        type: boarding_torpedo_launcher
        keys: {<<: *arcs, magazine: {to: magazine, refers_to: boardingTorpedoMagazine, blank: {unfed: true}}}
        corrections: *three_arcs

      fighters:
        type: fighters
        keys:
          type:
            to: role
            translate:
              {standard: "", MKP: mkp, multiRole: multi_role, lightInterceptor: light_interceptor, lightAttack: light_attack}
          mods: {switches: true, translate: {longRange: long_range}}
          skill: {to: skill, translate: {standard: ""}}
          number: {to: strength}
          hangar: {to: hangar, refers_to: hangar}
      gunboats:
        type: gunboats
        keys:
          boats.type:
            to: boats
            join: true
            translate:
              {pointDefense: point defence, pulseTorpedo: pulse torpedo, kGun: k-gun, plasmaBomber: plasma bomber}
          boats.id: {}
          boats.endurance: {}
          rack: {to: rack, refers_to: gunboatRack}
          mods: {switches: true}
          protection: {to: protection}
          ecm: {to: ecm}
          endurance: {to: endurance}
