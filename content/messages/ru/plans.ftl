action-plan = 📝 План
action-plan-help = Заранее сказать, что вы сделаете в свой ход
action-plan-usage = /plan атака Гоблин; идти C5
action-plan-off = Отменить план
action-plan-fallback = Если цели не станет
action-plan-post = ✍️ Пост
action-resume-plan = ▶️ Всё равно сыграть
action-play-plan = Сыграть план
action-go-on = ▶️ Играть дальше

intent-defence = 🛡 Защита
intent-defence-names = оборона
intent-end = Больше ничего

ask-planner = Чей план?
ask-intent = Что вы сделаете, когда придёт ход?
ask-next-intent = Уже в плане: { $what }. А потом?
ask-if-gone = Что делать, если цели к тому времени не станет?
ask-plan-post = Напишите пост. Он выйдет, когда план будет сыгран.
plan-will-approach = сначала подойти
plan-if-gone-nearest = Ближайший враг
plan-if-gone-wait = Ждать меня

plan-made = 📝 { $who } планирует: { $what }
plan-dropped = { $who }: план отменён.
plan-fallback-set = { $who }, если цели не станет: { $way }.
plan-post-kept = { $who }: к плану добавлен пост.
plan-post-dropped = { $who }: пост убран из плана.
plan-post-returned = { $who }: план не сыгран, поэтому пост не вышел. Вот он: { $text }
plan-played = 📝 { $who } действует по плану.
plan-stopped = ✋ { $who }: план остановлен. { $why }
chain-paused = ⏸ Целый раунд сыгрался сам. Продолжить может любой игрок или мастер.
chain-resumed = Бой продолжается.
chain-halted = Ход не удалось сыграть автоматически, он ждёт человека.
wait-chain-paused = Бой на паузе: целый раунд сыгрался сам

plan-badly-hurt = Раны слишком тяжелы.
plan-new-enemy = Появился новый враг: { $who }.
plan-target-gone = Цели больше нет.
plan-new-risk = Путь стал опасен. { $warning }
plan-cannot = Сейчас это невозможно: { $what }.
plan-undone = Ход отменён.

plan-nobody = В этом бою у вас нет никого, кто может действовать.
plan-in-private = Планы мастера — тайна. Составляйте их в приложении или в личном чате с ботом.
plan-none = { $who }: плана нет.
plan-not-due = Сейчас нет плана, который пора сыграть.
plan-cannot-act = Пока выходит, что в следующий ход { $who } действовать не сможет.
plan-too-long = Частей в плане — не больше { $limit }. Отменить план: /plan off
plan-ends-turn = План уже завершает ход: { $what }. Отменить его: /plan off
plan-after = { $why } Уже в плане: { $what }. Отменить план: /plan off
plan-post-words-only = В посте к плану может быть только текст. Картинки отправьте обычным постом.
chain-not-paused = Бой не на паузе.
