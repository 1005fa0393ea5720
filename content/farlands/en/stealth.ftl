## Actions and steps

farlands-action-sneak = 🥷 Sneak
farlands-action-sneak-help = Stealth against every observer
farlands-action-sneak-usage = /sneak creeping
farlands-action-come-out = 👁 Come out
farlands-action-sighting = 👁 Who has noticed
farlands-action-ambush = 🥷 Spring the ambush
farlands-action-guess = ❔ Attack a guessed place
farlands-ask-pace = How are you moving?
farlands-ask-observer = Whose result changes?
farlands-ask-hider = Who is hiding?
farlands-ask-guess = Which cell?
farlands-pace-still = still
farlands-pace-slow = moving
farlands-pace-fast = hurrying
farlands-pace-still-button = Keeping still
farlands-pace-slow-button = Creeping
farlands-pace-fast-button = Hurrying
farlands-edge-size = size

## The page

farlands-page-stealth = Stealth
farlands-stealth-about = Go unseen: one roll against all who watch
farlands-hiding-now = Hiding: { $who }
farlands-gm-knows = Only the GM knows who has noticed.
farlands-no-observers = There is nobody to notice.
farlands-ambush-of-party = The party's ambush
farlands-ambush-of-enemy = The enemies' ambush
farlands-will-be-surprised = Surprised: { $who }
farlands-nobody-surprised = Nobody will be surprised
farlands-not-sneaking = Not sneaking: { $who }
farlands-button-sneak = Sneak
farlands-button-sneak-for = Roll for someone
farlands-button-come-out = Come out
farlands-button-distracted = Distracted: roll again
farlands-button-overturn = Overturn
farlands-button-watchful = Watchful
farlands-button-alarmed = Alarmed
farlands-button-calm = Calm down
farlands-button-ambush = Fight

## Events, and their parts

farlands-sneaked = 🥷 { $who }: Stealth { $roll }
farlands-sighting = 👁 { $who }: { $verdict }
    ↳ { $roll }
farlands-sighting-noticed = notices
farlands-sighting-missed = does not notice
farlands-sighting-holds = has the hider in its grip
farlands-sighting-watches = is watching, and there is no cover
farlands-by-the-gm = by the GM's word
farlands-stealth-ended = { $who } is no longer hiding.
farlands-guessed-wrong = ❔ { $who } attacks { $cell } at a guess and touches nobody.

## Refusals

farlands-not-hiding = Nobody is hiding here.
farlands-sneaked-already = Stealth is rolled once a turn.
farlands-no-stealth-at-a-run = There is no hiding at a run.
farlands-cannot-guess = { $cell } cannot be attacked at a guess: it is too far or impassable, or someone is in view there.
farlands-button-sneak-again = Roll again
farlands-party-unnoticed = Not noticing the party: { $who }. The fight may open with an ambush.
farlands-sneaked-lately = That Stealth roll stands. Another takes { $span } more of game time, or the GM's word.
farlands-plus-is-the-gms = Only the GM adds to a Stealth roll. Send it with no number, or with a minus.

## Noise

farlands-action-noise = 🔊 Noise
farlands-noise = Noise around
farlands-noise-creaking = crunching underfoot
farlands-noise-hush = dead silence
farlands-noise-usual = ordinary sounds
farlands-noise-din = rain or chatter
farlands-noise-roar = a storm or a crowd
farlands-noise-set = 🔊 Around the party: { $noise }. Stealth { $bonus }.
