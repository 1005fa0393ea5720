farlands-option-sides = Allies in any order
farlands-option-sides-about = Allies who are next to each other in the order take their turns in any order.
farlands-option-sides-why = The book goes strictly by initiative; in any order is faster by post.
