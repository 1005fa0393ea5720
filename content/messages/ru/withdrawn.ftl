## What is left of undone words. Each withdrawn-CODE names the event CODE without quoting it

taken-down = Убрано: { $what }
taken-down-here = Убрано отменой.
withdrawn-narration = пост
withdrawn-posted = пост
withdrawn-post-continued = пост
withdrawn-post-attachment = пост
withdrawn-post-aside = реплика вне игры
withdrawn-post-note = записка мастеру
withdrawn-scene-posted = сцена
withdrawn-scene-chosen = ответ на сцену
withdrawn-whispered = шёпот
withdrawn-note-shown = запись в дневнике
withdrawn-note-secret-told = тайна из дневника
withdrawn-creature-revealed = появление скрытого существа
withdrawn-shop-opened = открытие лавки

## An undo in the group chat passes over secrets

nothing-to-undo-here = Отменять нечего. Тайные записи отменяются только в личном чате с ботом и в приложении.
undo-passed-secrets = 🤫 Более поздние тайные записи остались: в группе /undo их не трогает. Отменить их можно здесь или в журнале приложения.
