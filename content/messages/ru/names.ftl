## Names and counts as they are typed

ask-meant = «{ $text }» — это что?
not-in-the-list = своё, не из списка
count-unwanted = «{ $text }»: здесь нужно только название, без количества.
count-unreadable = «{ $text }»: количество пишется целым числом больше нуля. Если это название, возьмите его в кавычки.
action-pay-who = Кто платит?
action-hand-who = Кто передаёт?
one-name-at-a-time = Здесь по одному названию за раз. Если это одно название, возьмите его в кавычки.
