## What Ego and Ratio say, and the lines that the GM prepares for them

trepet-voice-name-ego = 🐺 Ego
trepet-voice-name-ratio = 🦉 Ratio
trepet-voice-question = “{ $question }”
trepet-page-lines = Lines for Ego and Ratio
trepet-lines-lead = Each hero hears a line once and in private, on arriving or meeting. A rewritten line is heard anew.
trepet-lines-nowhere = A line needs a place on the world map, a pin or room on this map, or a person's card.
trepet-lines-places = Places
trepet-lines-pins = On this map
trepet-action-voice-line = Prepare a line
trepet-action-voice-say = Say a line now
trepet-ask-anchor = Where, or at whom?
trepet-ask-voice = Whose voice?
trepet-line-say = { $voice }: say it now
trepet-line-heard = Heard by: { $who }
trepet-line-heard-by-all = Nobody here is left to hear it.
trepet-line-saved = { $voice } has a line: { $where }.
trepet-line-dropped = { $voice } no longer has a line: { $where }.
