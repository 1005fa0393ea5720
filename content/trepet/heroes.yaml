veresk:
  name: {ru: Вереск, en: Veresk}
  calling: walker
  dice: [attack, defence, physical, mental, social, magic]
  mana: 10
  most_mana: 10
  items:
    - {key: sword, place: held}
    - {key: jerkin, place: worn}
    - {key: cap, place: worn}
    - {key: bandage, place: ready, count: 2}
    - {key: rope}
    - {key: rations, count: 3}
mirta:
  name: {ru: Мирта, en: Mirta}
  calling: alchemist
  items:
    - {key: spear, place: held}
    - {key: jerkin, place: worn}
    - {key: cap, place: worn}
    - {key: knife, place: ready}
    - {key: healing_draught, place: ready, count: 2}
    - {key: vigour_draught, place: ready}
    - {key: mana_draught}
    - {key: lens}
