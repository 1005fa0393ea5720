# The symbols of a battle map. A game may replace or add to them in a terrain.yaml of its own.
".": {name: {ru: Земля, en: Ground}, look: ground}
"=": {name: {ru: Тропа, en: Path}, look: road}
"#": {name: {ru: Стена, en: Wall}, look: wall, blocks: true, cover: full}
"T": {name: {ru: Дерево, en: Tree}, look: tree, blocks: true, cover: full}
"o": {name: {ru: Валун, en: Boulder}, look: low, blocks: true, cover: partial}
",": {name: {ru: Бурелом, en: Deadfall}, look: rough, difficult: true}
"~": {name: {ru: Брод, en: Ford}, look: water, difficult: true}
"*": {name: {ru: Костёр, en: Campfire}, look: fire, blocks: true}
# What players see under fog. It cannot be painted.
"?": {name: {ru: Туман, en: Fog}, look: fog, blocks: true}
