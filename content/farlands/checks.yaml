# Tags: `lit` suffers in poor light, `sight` fails for the blind, `hearing` for the deaf,
# `hampered` takes the armour's penalty. A `variant`, or a `craft` without a rank, stays off the sheet.
# A variant takes the rank of the check that its first tag names.
fortitude:
  name: {ru: Стойкость, en: Fortitude}
  about:
    ru: "Спасбросок против яда, болезни, усталости и боли."
    en: "The save against poison, disease, weariness and pain."
  kind: save
  parameters: [build, vitality]
reflex:
  name: {ru: Реакция, en: Reflex}
  about:
    ru: "Спасбросок, чтобы вовремя отскочить или устоять."
    en: "The save for jumping clear or keeping your feet."
  kind: save
  parameters: [agility, perception]
  tags: [lit]
will:
  name: {ru: Воля, en: Will}
  about:
    ru: "Спасбросок против страха и чар."
    en: "The save against fear and enchantment."
  kind: save
  parameters: [resolve, intellect]
notice:
  name: {ru: Внимание, en: Notice}
  about:
    ru: "Спасбросок, чтобы заметить засаду, ловушку или крадущегося."
    en: "The save for spotting an ambush, a trap or a prowler."
  kind: save
  parameters: [perception, intellect]
  tags: [lit]
look: {name: {ru: Зрение (Внимание), en: Sight (Notice)}, kind: save, parameters: [perception, intellect], tags: [notice, lit, sight, variant]}
listen: {name: {ru: Слух (Внимание), en: Hearing (Notice)}, kind: save, parameters: [perception, intellect], tags: [notice, hearing, variant]}
athletics:
  name: {ru: Атлетика, en: Athletics}
  about:
    ru: "Лазать, плавать, таранить, вырываться и прорываться мимо врага. Броня мешает."
    en: "Climbing, swimming, ramming, breaking free and getting past an enemy. Armour hinders it."
  parameters: [build]
  tags: [hampered]
jump: {name: {ru: Прыжок (Атлетика), en: Jump (Athletics)}, parameters: [build], tags: [athletics, hampered, variant]}
acrobatics:
  name: {ru: Акробатика, en: Acrobatics}
  about:
    ru: "Держать равновесие, делать перекат и пить на ходу. Броня мешает."
    en: "Keeping balance, tumbling and drinking on the move. Armour hinders it."
  parameters: [agility]
  tags: [hampered, lit]
stealth:
  name: {ru: Скрытность, en: Stealth}
  about:
    ru: "Один бросок против Внимания каждого наблюдателя; заметит тот, кто выбросит больше. В движении −2, быстрым шагом −5, за каждую ступень размера ниже среднего +2, за каждую выше −2. Наблюдателю −1 за каждые 10 м, Начеку +2, Встревожен +4. Броня мешает."
    en: "One roll against each observer's Notice; whoever rolls higher notices. Moving is −2 and hurrying −5; each size below medium is +2, and each above it −2. An observer takes −1 for every 10 m, +2 if Watchful and +4 if Alarmed. Armour hinders it."
  parameters: [agility]
  tags: [hampered]
survival:
  name: {ru: Выживание, en: Survival}
  about:
    ru: "Выбрать место для лагеря, охотиться, ставить силки, искать воду и травы."
    en: "Choosing a campsite, hunting, setting snares, and finding water and herbs."
  parameters: [perception]
  tags: [lit, sight]
medicine:
  name: {ru: Медицина, en: Medicine}
  about:
    ru: "Раз в час на раненого: от 10 — 1d6 ОЗ, за каждые 5 сверху ещё кость; здоровье приходит через час. Без набора −2, в тяжёлом случае −4; в лагере +4. Ею же лечат травмы и готовят снадобья."
    en: "Once an hour for each patient: 1d6 HP from 10, and a die more for every 5 above; the health comes an hour later. Without a kit −2, or −4 in a grave case; in camp +4. It also treats injuries and prepares remedies."
  parameters: [intellect]
  tags: [lit, sight]
magic:
  name: {ru: Магия, en: Magic}
  about:
    ru: "Прибавляется к атаке и Сл заклинаний. Уровень заклинания не может быть выше неё."
    en: "It is added to spell attacks and DCs. No spell's level may exceed it."
  parameters: [intellect]
meditation:
  name: {ru: Медитация, en: Meditation}
  about:
    ru: "Раз за долгий отдых: от 10 — 1d4 ОМ, за каждые 5 сверху ещё кость."
    en: "Once in a long rest: 1d4 MP from 10, and a die more for every 5 above."
  parameters: [resolve]
persuasion:
  name: {ru: Убеждение, en: Persuasion}
  about:
    ru: "Договариваться и торговаться."
    en: "Talking people round, and haggling."
  parameters: [resolve]
armour:
  name: {ru: Ношение брони, en: Armour training}
  about:
    ru: "Каждый уровень снимает 1 со штрафа брони. Пока штраф есть, колдовать нельзя."
    en: "Each rank takes 1 off the armour's penalty. While any is left, no spell can be cast."
weaponsmith:
  name: {ru: Оружейник, en: Weaponsmith}
  about:
    ru: "Ремесло: делать, чинить, улучшать и разбирать оружие."
    en: "The trade of making, repairing, upgrading and salvaging weapons."
  parameters: [intellect]
  tool: smith_tools
  tags: [craft, lit, sight]
armourer:
  name: {ru: Бронник, en: Armourer}
  about:
    ru: "Ремесло: делать, чинить, улучшать и разбирать доспехи и щиты."
    en: "The trade of making, repairing, upgrading and salvaging armour and shields."
  parameters: [intellect]
  tool: smith_tools
  tags: [craft, lit, sight]
cook:
  name: {ru: Повар, en: Cook}
  about:
    ru: "Ремесло: готовить на привале. Чем лучше блюдо, тем выше Сл и прибавка к отдыху."
    en: "The trade of cooking in camp. The better the dish, the higher its DC and its bonus to rest."
  parameters: [intellect]
  tool: cook_pot
  tags: [craft, lit, sight]
tailor:
  name: {ru: Портной, en: Tailor}
  about:
    ru: "Ремесло: шить, чинить и улучшать одежду и всё из ткани."
    en: "The trade of sewing, mending and upgrading clothes and all things of cloth."
  parameters: [intellect]
  tool: sewing_kit
  tags: [craft, lit, sight]
cobbler:
  name: {ru: Сапожник, en: Cobbler}
  about:
    ru: "Ремесло: тачать, чинить и улучшать обувь."
    en: "The trade of making, mending and upgrading footwear."
  parameters: [intellect]
  tool: cobbler_tools
  tags: [craft, lit, sight]
