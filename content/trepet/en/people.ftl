## Actions and their steps

trepet-action-talk = Start a talk
trepet-action-talk-help = Start a conversation and choose its intonation
trepet-action-talk-usage = /talk Goran friendly
trepet-action-talk-end = End the talk
trepet-action-person-note = Add a note
trepet-action-person = New person
trepet-action-person-edit = Edit a card
trepet-ask-whose-card = Whose card?
trepet-ask-talker = With whom?
trepet-ask-tone = In which intonation? It cannot change until the next conversation.
trepet-at-a-glance = At a glance: { $traits }
trepet-ask-note = What have you learned?
trepet-ask-fact = Which?
trepet-tone-formal = Formal
trepet-tone-friendly = Friendly
trepet-tone-flirty = Flirtatious
trepet-tone-provoking = Provocative
trepet-tone-pitiful = Pitiful
trepet-attitude-stays = No change

## Cards

trepet-page-people = People
trepet-card-name = Name
trepet-card-about = What anyone can see
trepet-card-stereotype = Stereotype
trepet-card-folk = Folk
trepet-card-met = Show the party
trepet-unmeet = Hide from the party
trepet-unmet = not met
trepet-card-attitude = Attitude
trepet-card-trait = Trait
trepet-card-lever = Lever
trepet-card-note = Note
trepet-card-reveal = Reveal
trepet-card-forget = Remove an entry
trepet-card-remove = Delete the card
trepet-folk-settler = A settler
trepet-folk-native = A native
trepet-attitude-0 = hostile
trepet-attitude-1 = unfriendly
trepet-attitude-2 = wary
trepet-attitude-3 = indifferent
trepet-attitude-4 = interested
trepet-attitude-5 = warm
trepet-attitude-6 = a friend
trepet-reactions = What each intonation does
trepet-learned = What is known
trepet-nothing-yet = Nothing yet.
trepet-talking = In conversation. { $talks }

## Events and refusals

trepet-talk-begun = 💬 { $who } → { $person }. Intonation: { $tone }.
trepet-talk-ended = 💬 { $person }: the conversation is over.
trepet-fact-learnt = 🔎 { $person }: { $fact }
trepet-attitude-changed = 🤝 { $person }, attitude { $change }: { $attitude }.
trepet-person-met = 👤 A new acquaintance: { $person }
trepet-person-saved = Card saved: { $person }
trepet-entry-removed = Deleted: { $name }
trepet-no-people = The party knows nobody yet.
trepet-no-talks = Nobody is in conversation.
trepet-tone-locked = This conversation's intonation is set: { $tone }. Another must wait for the next.
trepet-rule-talk = Conversation
trepet-rule-talk-text = The intonation is chosen before a conversation, and holds until the GM ends it or an hour passes. An alchemist knows the stereotypes of settlers, and a walker those of natives. A clean hero reads some traits at a glance, and a dirty one puts people off.
trepet-new-trait = New trait
trepet-new-lever = New lever
