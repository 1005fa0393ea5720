attack: {name: {ru: Атака, en: Attack}, short: {ru: А, en: A}}
defence: {name: {ru: Защита, en: Defence}, short: {ru: З, en: D}}
physical: {name: {ru: Физический, en: Physical}, short: {ru: Ф, en: P}}
mental: {name: {ru: Ментальный, en: Mental}, short: {ru: М, en: M}}
social: {name: {ru: Социальный, en: Social}, short: {ru: С, en: S}}
magic: {name: {ru: Магический, en: Magic}, short: {ru: Маг, en: Mag}}
