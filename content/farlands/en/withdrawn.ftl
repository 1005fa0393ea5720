## What is left of undone words

withdrawn-farlands-reported = a scout's report
