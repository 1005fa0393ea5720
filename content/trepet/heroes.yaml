veresk:
  name: {ru: Вереск, en: Veresk}
  calling: walker
  dice: [attack, defence, physical, mental, social, magic]
  mana: 10
  most_mana: 10
  ready_made: true
  crafts: {smithing: 1}
  recipes: [sword]
  habits:
    loved: [game, spicy]
    hated: [sweet, luxurious]
    calming: [{ru: Точить клинок, en: Hone a blade}, {ru: Смотреть на огонь, en: Watch the fire}]
    irritant: {ru: Хвастовство, en: Boasting}
  items:
    - {key: sword, place: held}
    - {key: jerkin, place: worn}
    - {key: cap, place: worn}
    - {key: bandage, place: ready, count: 2}
    - {key: rope}
    - {key: rations, count: 3}
    - {key: water, count: 5}
    - {key: pepper_sausage}
    - {key: tinderbox}
    - {key: meat}
mirta:
  name: {ru: Мирта, en: Mirta}
  calling: alchemist
  ready_made: true
  habits:
    loved: [sweet, homely]
    hated: [spicy, game]
    calming: [{ru: Перебирать травы, en: Sort herbs}, {ru: Вести записи, en: Write up notes}]
    irritant: {ru: Суеверия, en: Superstition}
  items:
    - {key: spear, place: held}
    - {key: jerkin, place: worn}
    - {key: cap, place: worn}
    - {key: knife, place: ready}
    - {key: healing_draught, place: ready, count: 2}
    - {key: vigour_draught, place: ready}
    - {key: mana_draught}
    - {key: lens}
    - {key: rations, count: 2}
    - {key: honey_cake}
    - {key: water, count: 6}
    - {key: mortar}
    - {key: alembic}
    - {key: herbs, count: 4}
