## What Ego and Ratio say, and the lines that the GM prepares for them

trepet-voice-name-ego = 🐺 Ego
trepet-voice-name-ratio = 🦉 Ratio
trepet-voice-question = «{ $question }»
trepet-page-lines = Реплики Ego и Ratio
trepet-lines-lead = Каждый герой слышит реплику один раз и лично, когда приходит или знакомится. Переписанная реплика звучит заново.
trepet-lines-nowhere = Реплике нужно место на карте мира, метка или комната на этой карте либо карточка человека.
trepet-lines-places = Места
trepet-lines-pins = На этой карте
trepet-action-voice-line = Заготовить реплику
trepet-action-voice-say = Произнести реплику
trepet-ask-anchor = Где или при ком?
trepet-ask-voice = Чей голос?
trepet-line-say = { $voice }: сказать сейчас
trepet-line-heard = Слышали: { $who }
trepet-line-heard-by-all = Здесь больше некому её услышать.
trepet-line-saved = { $voice }: реплика заготовлена — { $where }.
trepet-line-dropped = { $voice }: реплика убрана — { $where }.
