# `quarters` say where the attacker must stand, as the target sees it. Only the human body is the book's.
human:
  name: {ru: Человек, en: Human}
  parts:
    head: &head {name: {ru: Голова, en: Head}, kind: head, health: 5, vital: true}
    torso: &torso
      name: {ru: Торс, en: Torso}
      names: [{ru: Туловище, en: Body}, {ru: ОР, en: WP}, {ru: ОЗ, en: HP}]
      kind: torso
      health: 10
      vital: true
    right_arm: {name: {ru: Правая рука, en: Right arm}, kind: arm, health: 6}
    left_arm: {name: {ru: Левая рука, en: Left arm}, kind: arm, health: 6}
    right_leg: {name: {ru: Правая нога, en: Right leg}, kind: leg, health: 8}
    left_leg: {name: {ru: Левая нога, en: Left leg}, kind: leg, health: 8}
  locations:
    face: {name: {ru: Лицо, en: Face}, part: head, quarters: [front], least: 4}
    nape: {name: {ru: Затылок, en: Nape}, part: head, quarters: [back], least: 2}
    torso: {name: {ru: Торс, en: Torso}, part: torso, quarters: [front]}
    back: &back {name: {ru: Спина, en: Back}, part: torso, quarters: [back], bonus: 3}
    right_arm: {name: {ru: Правая рука, en: Right arm}, part: right_arm, quarters: [right], injury: {numb_arm: 3}}
    left_arm: {name: {ru: Левая рука, en: Left arm}, part: left_arm, quarters: [left], injury: {numb_arm: 3}}
    right_leg:
      name: {ru: Правая нога, en: Right leg}
      part: right_leg
      quarters: [front, back, right]
      injury: {limp: 3}
      low: true
    left_leg:
      name: {ru: Левая нога, en: Left leg}
      part: left_leg
      quarters: [front, back, left]
      injury: {limp: 3}
      low: true
    right_foot:
      name: {ru: Правая ступня, en: Right foot}
      part: right_leg
      quarters: [right]
      injury: {hurt_foot: 4}
      low: true
    left_foot:
      name: {ru: Левая ступня, en: Left foot}
      part: left_leg
      quarters: [left]
      injury: {hurt_foot: 4}
      low: true

beast:
  name: {ru: Зверь, en: Beast}
  parts:
    head: *head
    torso: {<<: *torso, health: 8}
    forelegs: {name: {ru: Передние лапы, en: Forelegs}, kind: leg, health: 6}
    hindlegs: {name: {ru: Задние лапы, en: Hind legs}, kind: leg, health: 6}
  locations:
    muzzle: {name: {ru: Морда, en: Muzzle}, part: head, quarters: [front], least: 4}
    torso: {name: {ru: Торс, en: Torso}, part: torso, quarters: [front, left, right]}
    back: *back
    forelegs:
      name: {ru: Передние лапы, en: Forelegs}
      part: forelegs
      quarters: [front, left, right]
      injury: {limp: 3}
      low: true
    hindlegs:
      name: {ru: Задние лапы, en: Hind legs}
      part: hindlegs
      quarters: [back, left, right]
      injury: {limp: 3}
      low: true

vine:
  name: {ru: Лоза, en: Vine}
  parts:
    torso: {<<: *torso, name: {ru: Ствол, en: Trunk}, health: 14}
    heart: {name: {ru: Сердцевина, en: Heart}, kind: other, health: 6, vital: true}
    tendrils: {name: {ru: Плети, en: Tendrils}, kind: arm, health: 8}
  locations:
    torso: {name: {ru: Ствол, en: Trunk}, part: torso, quarters: [front, back, left, right]}
    heart: {name: {ru: Сердцевина, en: Heart}, part: heart, quarters: [back], least: 4}
    tendrils: {name: {ru: Плети, en: Tendrils}, part: tendrils, quarters: [front, left, right], injury: {numb_arm: 3}}
