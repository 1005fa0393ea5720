## The questionnaire

trepet-action-form = Заполнить анкету
trepet-action-form-send = Отправить мастеру
trepet-page-form = Анкета
trepet-form-basics = Основное
trepet-form-look = Внешность
trepet-form-nature = Характер
trepet-form-history = История
trepet-form-review = Проверить и отправить
trepet-form-autosave = Ответы сохраняются сами.
trepet-form-progress = Заполнено { $done } из { $all }
trepet-form-status-sent = Ждёт мастера
trepet-form-status-returned = Мастер просит поправить
trepet-form-status-approved = Принята
trepet-form-hint = { $count ->
        [1] Один ответ.
        [2] { $count } ответа через запятую.
        [3] { $count } ответа через запятую.
       *[other] { $count } ответов через запятую.
    }
trepet-form-step = Шаг { $number } из { $all }.
trepet-form-by-steps = Или по шагам, ответив на все вопросы
trepet-form-basics-about = Кто ваш герой и что он умеет.
trepet-form-look-about = Каким героя видят другие. На броски не влияет, хватит пары слов.
trepet-form-nature-about = Привычки и взгляды: от них зависят стресс, радость и разговоры.
trepet-form-history-about = Пять вех, то есть главных периодов жизни. Каждая потом даст черту и вещь.
trepet-life-about = Выберите, чем кончился каждый из пяти периодов жизни: исход даёт черту и вещь. Играть можно и до этого.
trepet-life-awaited = Мастер готовит исходы ваших вех. Потом вы выберете по одному: исход даёт черту и вещь. Играть можно уже сейчас.
trepet-life-to-prepare = Игрок ждёт вас. Откройте веху и предложите пять исходов, своих или готовых: выбранный даст черту и вещь.
trepet-period-next = Дальше: веха { $number }
trepet-quick-about = Одно нажатие: недостающее возьмём у готового героя и отправим анкету мастеру. Имя и ваши ответы сохранятся.
trepet-quick-unfinished = 📝 { $who }: анкета дополнена. Поправьте ответ «{ $field }» и отправьте её мастеру.
trepet-nothing-to-fill = В анкете нечего дополнять.
trepet-matter-quick = { $who }, { $calling }: быстрый старт. «Принять и снарядить» выдаст вещи класса и деньги и предложит готовые исходы вех.
trepet-matter-newcomer = { $who }: анкета готова. «Принять и снарядить» выдаст вещи класса и деньги. Исходы вех останутся за вами.
trepet-verdict-equip = Принять и снарядить
trepet-verdict-unequipped = Принять без вещей
trepet-form-empty = пусто
trepet-form-count = нужно { $need }, а указано { $have }
trepet-form-repeated = эта еда уже выбрана выше
trepet-alignment-neutral = Нейтральное
trepet-alignment-good = Доброе
trepet-stance-positive = Положительное
trepet-stance-neutral = Нейтральное
trepet-stance-negative = Негативное
trepet-faith-theist = Теизм
trepet-faith-pantheist = Пантеизм
trepet-faith-deist = Деизм
trepet-faith-polytheist = Политеизм
trepet-faith-atheist = Атеизм
trepet-faith-agnostic = Агностицизм
trepet-manner-ruthless = Безжалостно
trepet-manner-neutral = Нейтрально
trepet-manner-respectful = С уважением
trepet-manner-warm = Тепло
trepet-manner-formal = Формально
trepet-manner-distant = Отдалённо
trepet-ask-remark = Что поправить?
trepet-form-saved = 📝 { $who }, анкета: { $field }
trepet-form-saved-gist = заполняет анкету
trepet-form-sent = 📝 { $who }: анкета у мастера.
trepet-form-returned = 📝 { $who }, мастер просит поправить анкету: { $remark }
trepet-form-approved = 📝 { $who }: анкета принята. Класс: { $calling }.
trepet-class-unapproved = { $calling } (когда мастер примет анкету)
trepet-form-closed = Анкета принята: теперь её правит только мастер.
trepet-form-already-sent = Анкета уже отправлена.
trepet-form-unfinished = Анкета не готова: { $fields }
trepet-form-fill-first = Сначала заполните все разделы.
trepet-form-not-approved = { $who }: вехи начинаются, когда мастер примет анкету.

## Life periods

trepet-action-period = Готовить веху
trepet-action-ending = Выбрать исход
trepet-page-life = Вехи жизни
trepet-period = Веха { $number }
trepet-periods-lived = Пройдено { $done } из { $all }
trepet-period-open = выбор исхода
trepet-period-unready = у мастера
trepet-period-wait = Мастер ещё готовит исходы.
trepet-period-scene = Как это было
trepet-period-add = Свой исход
trepet-period-fill = Дополнить готовыми
trepet-period-remove = Убрать исход
trepet-period-offer = Предложить игроку
trepet-period-withdraw = Отозвать
trepet-endings-count = Исходов: { $have } из { $need }.
trepet-choose = Выбрать
trepet-remove = Убрать
trepet-ask-period = Какая веха?
trepet-ask-ending = Чем всё кончилось?
trepet-period-changed = { $who }: веха { $number } изменена.
trepet-period-offered = 📜 { $who }, веха { $number }: выберите исход.
trepet-ending-chosen = 📜 { $who }, веха { $number }: { $ending }
trepet-period-lived = Исход этой вехи уже выбран.
trepet-endings-short = Исходов нужно { $need }, а есть { $have }.
trepet-ending-repeats = Этот исход дал бы черту, которая у героя уже есть. Выберите другой.
trepet-no-endings = Мастер пока не предложил исходов.
trepet-form-optional = По желанию
trepet-ask-sure-ending = Выбрать «{ $ending }»? Передумать будет нельзя.
trepet-no-stock-endings = Готовые исходы для этого героя кончились. Добавьте свой.
