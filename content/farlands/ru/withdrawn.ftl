## What is left of undone words

withdrawn-farlands-reported = итог разведки
