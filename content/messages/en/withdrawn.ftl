## What is left of undone words. Each withdrawn-CODE names the event CODE without quoting it

taken-down = Taken down: { $what }
taken-down-here = Taken down by an undo.
withdrawn-narration = a post
withdrawn-posted = a post
withdrawn-post-continued = a post
withdrawn-post-attachment = a post
withdrawn-post-aside = an aside
withdrawn-post-note = a note to the GM
withdrawn-scene-posted = a scene
withdrawn-scene-chosen = an answer to the scene
withdrawn-whispered = a whisper
withdrawn-note-shown = a journal entry
withdrawn-note-secret-told = a secret from the journal
withdrawn-creature-revealed = a hidden creature's appearance
withdrawn-shop-opened = the opening of a shop

## An undo in the group chat passes over secrets

nothing-to-undo-here = There is nothing to undo. Secret entries are undone only in the private chat with the bot, or in the app.
undo-passed-secrets = 🤫 Later secret entries still stand: /undo in the group leaves them alone. Undo them here, or in the app's log.
