## What is left of undone words. Each withdrawn-CODE names the event CODE without quoting it

taken-down = Убрано: { $what }
taken-down-here = Убрано отменой.
withdrawn-narration = пост
withdrawn-posted = пост
withdrawn-post-continued = пост
withdrawn-post-aside = реплика вне игры
withdrawn-post-note = записка мастеру
withdrawn-scene-posted = сцена
withdrawn-scene-chosen = ответ на сцену
withdrawn-whispered = шёпот
withdrawn-note-shown = запись в дневнике
withdrawn-note-secret-told = тайна из дневника
withdrawn-creature-revealed = появление скрытого существа
withdrawn-shop-opened = открытие лавки
