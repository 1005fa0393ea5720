# Events for the road and the camp. The book has no such tables, so all of these are Kostyor's own.
road:
  name: {ru: Дневной путь, en: The road by day}
  occasions: [road]
  daytime: day
  rows:
    ru: |-
      1-2 Навстречу идёт коробейник. Он рад и поторговать, и посплетничать.
      3 У обочины лежит перевёрнутая телега. Лошадей нет, груз не тронут.
      4 Паломники просят проводить их до ближайшего жилья.
      5 Гонец на взмыленном коне спрашивает, не видели ли вы человека в сером плаще.
      6 Начинается ливень, он продлится 1д4 ч.
      7-8 В траве что-то лежит. [Находки]
      9 Знахарка собирает травы и предлагает обмен.
      10 Тушу лошади делят 1д3+1 гоблина.
      11 Дорогу перегородило бревно, за ним ждут 1д2+1 разбойника и лучник.
      12 На камне сидит огр и требует чего-нибудь съестного.
    en: |-
      1-2 A pedlar comes the other way, as glad to gossip as to trade.
      3 A cart lies overturned by the road. The horses are gone, and the load is untouched.
      4 Pilgrims ask to be seen to the nearest dwelling.
      5 A messenger on a lathered horse asks if you have seen a man in a grey cloak.
      6 A downpour begins, and will last 1d4 h.
      7-8 Something lies in the grass. [Finds]
      9 A hedge witch is gathering herbs, and offers a trade.
      10 A dead horse lies ahead, with 1d3+1 goblins squabbling over it.
      11 A log blocks the road, and 1d2+1 bandits and an archer wait behind it.
      12 An ogre sits on a boulder, and demands something to eat.
night:
  name: {ru: Ночной путь, en: The road by night}
  occasions: [road]
  daytime: night
  rows:
    ru: |-
      1-2 Ложится такой туман, что не видно собственных ног.
      3 В окне заброшенной мельницы горит свет.
      4 По вашему следу бегут 1д3+1 волка.
      5 При свете фонаря раскапывают могилу 2 мародёра.
      6 На перекрёстке стоит призрак и молча показывает в сторону.
    en: |-
      1-2 A fog settles, so thick that you cannot see your feet.
      3 A light burns in the window of an abandoned mill.
      4 Something is on your trail: 1d3+1 wolves.
      5 By a lantern's light, 2 marauders are digging up a grave.
      6 A wraith stands at the crossroads, and silently points aside.
wilds:
  name: {ru: Глушь, en: The wilds}
  occasions: [road]
  lands: [forest, swamp, hills, mountains]
  rows:
    ru: |-
      1-2 Тропу размыло. Обход займёт 1д4 ч, а напрямик опасно.
      3 Над заросшим входом в подземелье выбит незнакомый герб.
      4 Под корнями чей-то тайник. [Находки]
      5 Поперёк тропы натянуты липкие нити. Наверху ждёт лесной паук.
      6 В кругу камней бормочет колдун, его стерегут 2 гоблина.
    en: |-
      1-2 The trail is washed out. Going round takes 1d4 h, and going straight on is dangerous.
      3 An unknown crest is carved above an overgrown way underground.
      4 Someone has a cache under the roots. [Finds]
      5 Sticky threads cross the trail. A forest spider waits above.
      6 A warlock mutters in a ring of stones, guarded by 2 goblins.
camp:
  name: {ru: Ночь в лагере, en: A night in camp}
  occasions: [camp]
  rows:
    ru: |-
      1-2 Продрогший путник просится переночевать.
      3 Поднимается ветер и рвёт всё, что плохо привязано.
      4 В припасах хозяйничает лиса.
      5 Вдалеке разгорается зарево, слышен набат.
      6 К мешкам подползают 1д3+1 гоблина.
      7 На запах еды пришли 1д2+1 волка.
      8 Из темноты велят не шевелиться: это атаман и 2 разбойника.
    en: |-
      1-2 A chilled traveller asks to stay the night.
      3 The wind rises, and tears at whatever is loosely tied.
      4 A fox is making free with the supplies.
      5 A glow spreads in the distance, and an alarm bell rings.
      6 In the dark, 1d3+1 goblins crawl towards the packs.
      7 The smell of food has drawn 1d2+1 wolves.
      8 A voice in the dark says not to move: it is a chieftain with 2 bandits.
finds:
  name: {ru: Находки, en: Finds}
  rows:
    ru: |-
      Это потёртый кошель, монет в нём: 3д6.
      Это запечатанное письмо без адреса.
      Это ржавый ключ с биркой «подвал».
      Это колчан, стрел в нём: 1д6+2.
      Это перстень с чужим гербом.
      Это чертёж, наполовину размытый дождём.
    en: |-
      It is a worn purse with 3d6 coins.
      It is a sealed letter with no address.
      It is a rusty key, tagged “cellar”.
      It is a quiver with 1d6+2 arrows.
      It is a ring with a stranger's crest.
      It is a blueprint, half washed away by rain.
