# The questionnaires of the heroes in heroes.yaml, whose class and habits give the remaining answers.
# A player keeps their own name, so no answer has a gender.
veresk:
  about: {ru: "Меч, крепкое тело и магия", en: "A sword, a tough body and magic"}
  choices: {alignment: neutral, natives: positive, settlers: neutral, money: neutral, faith: pantheist, enemies: respectful, friends: warm, tone: formal}
  texts:
    age: "31"
    orientation: &private {ru: Об этом не рассказывает, en: Does not say}
    height: {ru: 178 см, en: 178 cm}
    weight: {ru: 76 кг, en: 76 kg}
    build: {ru: Жилистое, en: Wiry}
    hair: {ru: "Прямые, тёмные", en: Straight and dark}
    eyes: {ru: Серые, en: Grey}
    marks: {ru: Ожог на левой ладони, en: A burn on the left palm}
    features: {ru: Всегда садится лицом к двери, en: Always sits facing the door}
    picture: &none {ru: Пока без картинки, en: No picture yet}
    strengths:
      ru: выдержка, верность, смелость, наблюдательность, прямота, терпение
      en: composure, loyalty, courage, watchfulness, candour, patience
    weaknesses: {ru: "упрямство, замкнутость", en: "stubbornness, reserve"}
    valued: {ru: "надёжность, скромность, мастерство", en: "reliability, modesty, skill"}
    despised: {ru: "предательство, жестокость", en: "betrayal, cruelty"}
    period1: {ru: Детство при кузнице на краю леса., en: A childhood at a forge on the edge of the forest.}
    period2: {ru: Годы учения у старого ходока., en: Years as the pupil of an old Walker.}
    period3: {ru: "Зима, когда обоз не дошёл до перевала.", en: The winter when the caravan never reached the pass.}
    period4: {ru: Служба проводником у чужаков., en: Service as a guide to strangers.}
    period5: {ru: Возвращение в опустевшую деревню., en: The return to an empty village.}
mirta:
  about: {ru: "Копьё, зелья и травы", en: "A spear, potions and herbs"}
  choices: {alignment: good, natives: neutral, settlers: positive, money: positive, faith: agnostic, enemies: neutral, friends: warm, tone: friendly}
  texts:
    age: "26"
    orientation: *private
    height: {ru: 168 см, en: 168 cm}
    weight: {ru: 61 кг, en: 61 kg}
    build: {ru: Худощавое, en: Slight}
    hair: {ru: "Вьющиеся, рыжие", en: Curly and red}
    eyes: {ru: Зелёные, en: Green}
    marks: {ru: Пальцы в пятнах от настоек, en: Fingers stained by tinctures}
    features: {ru: Думает вслух, en: Thinks aloud}
    picture: *none
    strengths:
      ru: любознательность, точность, доброта, находчивость, усердие, чувство юмора
      en: curiosity, precision, kindness, resourcefulness, diligence, humour
    weaknesses: {ru: "рассеянность, самонадеянность", en: "absent-mindedness, overconfidence"}
    valued: {ru: "ум, честность, отзывчивость", en: "wit, honesty, compassion"}
    despised: {ru: "невежество, жадность", en: "ignorance, greed"}
    period1: {ru: Детство в комнате над аптекой., en: A childhood in the room above an apothecary's shop.}
    period2: {ru: Учёба и спор с наставником., en: "Studies, and a quarrel with a mentor."}
    period3: {ru: Поветрие в родном городе., en: A plague in the home town.}
    period4: {ru: "Опыт, после которого сгорела мастерская.", en: The experiment that burnt down the workshop.}
    period5: {ru: Дорога за редкими травами., en: The journey in search of rare herbs.}
