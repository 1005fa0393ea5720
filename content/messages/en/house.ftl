house-lead = Here is what the book leaves open. Everyone hears of each change.
house-options = Options
house-default = Default: { $value }.
house-now = Now: { $value }.
house-changed = { $option } ✎

action-table-rule = Record a table ruling
ask-table-rule-topic = On which rule? You may name a new one.
ask-table-rule = How does your table play it?
table-rule-strike = Strike the ruling out
table-rules = Table rulings
table-rules-about = Clear a ruling's text to strike it out.
table-rules-counted = table rulings: { $count }
table-rule-recorded = ⚖️ Table ruling · { $topic }: { $text }
table-rule-struck = ⚖️ Table ruling struck out: { $topic }.

rule-source-book = The book's rule
rule-source-settled = The book's rule, with its gaps filled by Kostyor
rule-source-ours = Kostyor's rule: the book has none
rule-source-table = This table's rule
rule-at-this-table = ⚖️ At this table: { $text }
rule-how-to-record = To record a table ruling: /rule { $topic } = text
