## Scenes that the GM drafts ahead

page-drafts = Drafted scenes
app-ui-drafts = Drafts
drafts-lead = Write a scene ahead, and post it when its time comes. Until then only GMs see it.
drafts-next = Next: { $title }
action-draft-scene = Draft a scene
action-draft-scene-help = Draft a scene ahead; with no text, list the drafts (in private with the bot)
action-draft-scene-usage = /draft TEXT
action-drop-draft = Delete
ask-draft = Which scene?
ask-drop-draft = Delete the scene “{ $title }”?
draft-post = Post the scene
draft-edit = Rewrite
draft-note = Note to the GM
draft-choices = choices: { $count }
draft-files = attached: { $count }
draft-gone = That scene has been posted, rewritten or deleted. The list: /draft
drafts-full = At most { $limit } scenes can be drafted ahead. Post or delete one: /draft

## The log keeps these ids and their variables

scene-drafted = 📝 Draft saved: { $title }
draft-dropped = 📝 Draft deleted: { $title }
