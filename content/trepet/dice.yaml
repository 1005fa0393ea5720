attack: {name: {ru: Атака, en: Attack}, short: {ru: А, en: A}, clipped: {ru: Атака, en: Attack}}
defence: {name: {ru: Защита, en: Defence}, short: {ru: З, en: D}, clipped: {ru: Защита, en: Defence}}
physical: {name: {ru: Физический, en: Physical}, short: {ru: Ф, en: P}, clipped: {ru: Физ, en: Phys}}
mental: {name: {ru: Ментальный, en: Mental}, short: {ru: М, en: M}, clipped: {ru: Мент, en: Ment}}
social: {name: {ru: Социальный, en: Social}, short: {ru: С, en: S}, clipped: {ru: Соц, en: Soc}}
magic: {name: {ru: Магический, en: Magic}, short: {ru: Маг, en: Mag}, clipped: {ru: Маг, en: Mag}}
