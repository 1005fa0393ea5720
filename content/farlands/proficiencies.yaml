# A weapon names the proficiency that it is used with.
unarmed: {name: {ru: Рукопашный бой, en: Unarmed}}
short: {name: {ru: Короткое оружие, en: Short weapons}}
medium: {name: {ru: Среднее оружие, en: Medium weapons}}
long: {name: {ru: Длинное оружие, en: Long weapons}}
bows: {name: {ru: Луки, en: Bows}}
crossbows: {name: {ru: Арбалеты и огнестрел, en: Crossbows and firearms}}
thrown: {name: {ru: Метательное оружие, en: Thrown weapons}}
