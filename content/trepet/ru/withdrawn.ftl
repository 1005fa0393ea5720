## What is left of undone words

withdrawn-trepet-fact-learnt = новое о знакомом
withdrawn-trepet-person-met = новое знакомство
