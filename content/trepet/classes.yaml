walker:
  name: {ru: Ходок, en: Walker}
  dice: [attack, defence, physical, mental, social, magic]
  mana: 10
  toughness: 2
  knows: native
  purse: 50
alchemist:
  name: {ru: Алхимик, en: Alchemist}
  dice: [attack, defence, physical, mental, social]
  knows: settler
  purse: 50
  crafts: {alchemy: 1}
  recipes: [healing_draught, antidote]
