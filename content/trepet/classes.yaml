walker:
  name: {ru: Ходок, en: Walker}
  dice: [attack, defence, physical, mental, social, magic]
  mana: 10
  toughness: 2
  knows: native
alchemist:
  name: {ru: Алхимик, en: Alchemist}
  dice: [attack, defence, physical, mental, social]
  knows: settler
  crafts: {alchemy: 1}
  recipes: [healing_draught, antidote]
