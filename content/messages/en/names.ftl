## Names and counts as they are typed

ask-meant = What is “{ $text }”?
not-in-the-list = your own, not from the list
count-unwanted = “{ $text }”: only a name is needed here, with no count.
count-unreadable = “{ $text }”: a count is a whole number above zero. If this is a name, put it in quotes.
action-pay-who = Who pays?
action-hand-who = Who hands it over?
one-name-at-a-time = One name at a time here. If this is one name, put it in quotes.
one-payee-at-a-time = Pay one at a time: /pay NAME 10, or /pay PAYER NAME 10.
one-item-at-a-time = Not everything at once here, only one item at a time: { $choices }.
setting-unknown = I know no setting “{ $text }”. For example: /me zone Berlin, /me quiet 23-8 or /me order. To act in character, use /say.
pay-not-a-companion = { $who } is no companion, and only a companion can be handed money. To spend it, give the sum alone: /pay 10.
