fighter: {ru: Боец, en: Fighter}
scout: {ru: Разведчик, en: Scout}
caster: {ru: Заклинатель, en: Caster}
