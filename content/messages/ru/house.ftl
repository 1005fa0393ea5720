house-lead = Здесь то, что книга оставила открытым. О каждом изменении узнают все.
house-options = Опции
house-default = По умолчанию: { $value }.
house-now = Сейчас: { $value }.
house-changed = { $option } ✎

action-table-rule = Записать решение стола
ask-table-rule-topic = К какому правилу? Можно назвать и новое.
ask-table-rule = Как это играется за вашим столом?
table-rule-strike = Отменить решение
table-rules = Решения стола
table-rules-about = Чтобы отменить решение, сотрите его текст.
table-rules-counted = решений стола: { $count }
table-rule-recorded = ⚖️ Решение стола · { $topic }: { $text }
table-rule-struck = ⚖️ Решение стола отменено: { $topic }.

rule-source-book = Правило книги
rule-source-settled = Правило книги; пробелы заполнил Костёр
rule-source-ours = Правило Костра: в книге его нет
rule-source-table = Правило этого стола
rule-at-this-table = ⚖️ За этим столом: { $text }
rule-how-to-record = Записать решение стола: /rule { $topic } = текст
