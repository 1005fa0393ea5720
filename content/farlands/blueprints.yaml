# The book has no recipes. Each makes the listed item of its key.
knife: {trade: weaponsmith, minutes: 120, place: camp, materials: {metal: 1}}
arrows: {trade: weaponsmith, count: 10, minutes: 60, materials: {wood: 1}}
spear: {trade: weaponsmith, minutes: 180, place: camp, materials: {wood: 2, metal: 1}}
sword: {trade: weaponsmith, minutes: 480, place: workshop, materials: {metal: 3, leather: 1}}
rune_sword: {trade: weaponsmith, rank: 3, difficulty: 18, minutes: 1440, place: workshop, materials: {metal: 2, star_metal: 1, leather: 1}}
parrying_dagger: {trade: weaponsmith, minutes: 240, place: workshop, materials: {metal: 2}}
club: {trade: weaponsmith, minutes: 60, materials: {wood: 2}}
axe: {trade: weaponsmith, minutes: 360, place: workshop, materials: {metal: 2, wood: 1}}
war_pick: {trade: weaponsmith, minutes: 480, place: workshop, materials: {metal: 3, wood: 1}}
greatsword: {trade: weaponsmith, rank: 2, minutes: 960, place: workshop, materials: {metal: 5, leather: 1}}
greataxe: {trade: weaponsmith, rank: 2, minutes: 720, place: workshop, materials: {metal: 4, wood: 2}}
pike: {trade: weaponsmith, minutes: 240, place: camp, materials: {wood: 4, metal: 1}}
bow: {trade: weaponsmith, minutes: 480, place: camp, materials: {wood: 2}}
longbow: {trade: weaponsmith, rank: 2, minutes: 960, place: camp, materials: {wood: 4}}
crossbow: {trade: weaponsmith, rank: 2, minutes: 960, place: workshop, materials: {wood: 3, metal: 2}}
repeating_crossbow: {trade: weaponsmith, rank: 3, difficulty: 18, minutes: 1920, place: workshop, materials: {wood: 4, metal: 2}}
pistol: {trade: weaponsmith, rank: 3, difficulty: 18, minutes: 1440, place: workshop, materials: {metal: 2, wood: 1}}
musket: {trade: weaponsmith, rank: 3, difficulty: 18, minutes: 1920, place: workshop, materials: {metal: 4, wood: 2}}
bodkins: {trade: weaponsmith, count: 10, minutes: 120, place: camp, materials: {wood: 1, tusks: 1}}
bolts: {trade: weaponsmith, count: 10, minutes: 60, materials: {wood: 1}}
bullets: {trade: weaponsmith, count: 10, minutes: 60, place: camp, materials: {metal: 1}}
metal: {trade: weaponsmith, rank: 0, recipe: true, difficulty: 8, minutes: 60, place: workshop, materials: {scrap: 2}}
light_shield: {trade: armourer, minutes: 180, place: camp, materials: {wood: 3, leather: 1}}
light_armour: {trade: armourer, minutes: 480, place: camp, materials: {leather: 4, cloth: 1}}
medium_armour: {trade: armourer, rank: 2, minutes: 1440, place: workshop, materials: {metal: 5, cloth: 1}}
heavy_shield: {trade: armourer, minutes: 360, place: workshop, materials: {wood: 4, metal: 2}}
heavy_armour: {trade: armourer, rank: 3, difficulty: 18, minutes: 2880, place: workshop, materials: {metal: 10, leather: 2}}
cloak: {trade: tailor, minutes: 180, materials: {cloth: 3}}
bedroll: {trade: tailor, minutes: 120, materials: {cloth: 3}}
boots: {trade: cobbler, minutes: 240, place: camp, materials: {leather: 2}}
stew: {trade: cook, rank: 0, recipe: true, count: 4, difficulty: 8, minutes: 60, place: camp, materials: {meat: 1}}
porridge: {trade: cook, rank: 0, recipe: true, count: 2, difficulty: 8, minutes: 60, place: camp, materials: {rations: 2}}
roast: {trade: cook, recipe: true, count: 4, difficulty: 15, minutes: 60, place: camp, materials: {meat: 2}}
feast: {trade: cook, rank: 2, recipe: true, count: 4, difficulty: 18, minutes: 120, place: camp, materials: {meat: 2, healing_herb: 1}}
smoke: {trade: medicine, rank: 0, recipe: true, difficulty: 8, minutes: 30, place: camp, materials: {healing_herb: 1}}
decoction: {trade: medicine, rank: 0, recipe: true, minutes: 60, place: camp, materials: {healing_herb: 1}}
ointment: {trade: medicine, recipe: true, minutes: 60, place: camp, materials: {healing_herb: 2}}
oil: {trade: medicine, recipe: true, difficulty: 18, minutes: 240, place: camp, materials: {healing_herb: 2}}
tincture: {trade: medicine, recipe: true, difficulty: 18, minutes: 180, place: camp, materials: {healing_herb: 3}}
bane: {trade: medicine, recipe: true, minutes: 60, place: camp, materials: {poison_herb: 1}}
venom_oil: {trade: medicine, recipe: true, difficulty: 18, minutes: 240, place: camp, materials: {poison_herb: 2}}
