roll-call-ready = 📝 Есть план: { $who }
roll-call-unplanned = пока нет: { $who }
roll-call-gm = мастер

action-remind = ⏰ Напомнить о планах
action-remind-help = Напомнить всем, у кого нет плана на этот раунд
action-remind-usage = /remind
reminded-of-plans = Напоминание о планах отправлено.
remind-to-plan = раунд ждёт ваших планов.
remind-nobody = Напоминать некому: остальные уже сделали ход, составили план или отлучились.
remind-too-soon = О планах уже напоминали. Снова можно будет через { $span }.
wait-plan = Раунд { $round } ждёт плана: { $who }

recap-title = 📜 Пока вас не было
recap-earlier = Что было раньше: /catchup
recap-posts = 💬 Новых постов: { $count } — /catchup
app-ui-recap = Пока вас не было
app-ui-recap-in-full = Подробнее
app-ui-recap-posts = Подробнее · постов:
