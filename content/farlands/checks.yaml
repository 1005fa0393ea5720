# Tags: `lit` suffers in poor light, `sight` fails for the blind, `hearing` for the deaf,
# `hampered` takes the armour's penalty. A `variant`, or a `craft` without a rank, stays off the sheet.
fortitude: {name: {ru: Стойкость, en: Fortitude}, kind: save, parameters: [build, vitality]}
reflex: {name: {ru: Реакция, en: Reflex}, kind: save, parameters: [agility, perception], tags: [lit]}
will: {name: {ru: Воля, en: Will}, kind: save, parameters: [resolve, intellect]}
notice: {name: {ru: Внимание, en: Notice}, kind: save, parameters: [perception, intellect], tags: [lit]}
look: {name: {ru: Зрение (Внимание), en: Sight (Notice)}, kind: save, parameters: [perception, intellect], tags: [notice, lit, sight, variant]}
listen: {name: {ru: Слух (Внимание), en: Hearing (Notice)}, kind: save, parameters: [perception, intellect], tags: [notice, hearing, variant]}
athletics: {name: {ru: Атлетика, en: Athletics}, parameters: [build], tags: [hampered]}
acrobatics: {name: {ru: Акробатика, en: Acrobatics}, parameters: [agility], tags: [hampered, lit]}
stealth: {name: {ru: Скрытность, en: Stealth}, parameters: [agility], tags: [hampered]}
survival: {name: {ru: Выживание, en: Survival}, parameters: [perception], tags: [lit, sight]}
medicine: {name: {ru: Медицина, en: Medicine}, parameters: [intellect], tags: [lit, sight]}
magic: {name: {ru: Магия, en: Magic}, parameters: [intellect]}
meditation: {name: {ru: Медитация, en: Meditation}, parameters: [resolve]}
persuasion: {name: {ru: Убеждение, en: Persuasion}, parameters: [resolve]}
armour: {name: {ru: Ношение брони, en: Armour training}}
weaponsmith: {name: {ru: Оружейник, en: Weaponsmith}, parameters: [intellect], tags: [craft, lit, sight]}
armourer: {name: {ru: Бронник, en: Armourer}, parameters: [intellect], tags: [craft, lit, sight]}
cook: {name: {ru: Повар, en: Cook}, parameters: [intellect], tags: [craft, lit, sight]}
tailor: {name: {ru: Портной, en: Tailor}, parameters: [intellect], tags: [craft, lit, sight]}
cobbler: {name: {ru: Сапожник, en: Cobbler}, parameters: [intellect], tags: [craft, lit, sight]}
