trepet-option-sides = Allies in any order
trepet-option-sides-about = Allies who are next to each other in the order take their turns in any order.
trepet-option-sides-why = The book goes strictly by initiative; in any order is faster by post.
