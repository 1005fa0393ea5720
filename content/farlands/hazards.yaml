# The book gives these only headings. rules/farlands/presets.py explains the fields; 600 rounds are an hour.
fall: {name: {ru: Падение, en: Fall}, save: reflex, halves: true, damage: 1d6, per_metres: 3, status: prone}
fire: {name: {ru: Огонь, en: Fire}, status: burning}
suffocation: {name: {ru: Удушье, en: Suffocation}, status: suffocating}
deep_water: {name: {ru: Глубокая вода, en: Deep water}, save: athletics, status: suffocating}
trap: {name: {ru: Капкан, en: Jaw trap}, save: reflex, damage: 2d6, status: entangled}
acid: {name: {ru: Кислота, en: Acid}, save: reflex, damage: 1d6, elements: [acid], wear: 3}
blast: {name: {ru: Взрыв, en: Blast}, save: reflex, halves: true, damage: 2d6}
venom: {name: {ru: Быстрый яд, en: Quick poison}, save: fortitude, status: poisoned, faces: 4, bouts: 6}
slow_poison: {name: {ru: Медленный яд, en: Slow poison}, save: fortitude, status: poisoned, faces: 6, interval: 600, bouts: 8}
fever: {name: {ru: Болотная лихорадка, en: Marsh fever}, save: fortitude, status: diseased, faces: 4, interval: 14400, bouts: 7, changes: rolls, amount: -1}
sickness: {name: {ru: Дурнота, en: Sickness}, save: fortitude, status: poisoned, faces: 2, interval: 600, bouts: 2, changes: rolls, amount: -2}
hunger: {name: {ru: Сутки без еды, en: A day without food}, status: hunger}
thirst: {name: {ru: Сутки без воды, en: A day without water}, status: thirst}
forced_march: {name: {ru: Тяжёлый переход, en: Forced march}, save: fortitude, status: fatigued}
addiction: {name: {ru: Дурман, en: Drug}, save: will, status: addicted}
# An addiction turns into this one when a day passes without a dose.
withdrawal: {name: {ru: Ломка, en: Withdrawal}, status: withdrawal, faces: 4, interval: 14400, bouts: 7}
