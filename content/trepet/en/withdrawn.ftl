## What is left of undone words

withdrawn-trepet-fact-learnt = something learnt about a person
withdrawn-trepet-person-met = a new acquaintance
