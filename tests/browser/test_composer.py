from playwright.sync_api import expect


def compose(phone, action):
    phone.tab("log")
    phone.tap(f"#log-actions [data-action={action}]")


def test_the_composer_names_its_readers_and_keeps_a_note_apart(venue):
    venue.gather("farlands")
    phone, other = venue.phone("anya"), venue.phone("boris")
    compose(phone, "say")
    expect(phone("#panel p.readers")).to_have_text("👁 Прочтут все, в общем чате.")
    phone("#panel [name=note]").fill("краду ключ")
    phone("#typed").fill("Иду к двери.\nGM - и нож")
    phone.check("composer")
    phone.tap("#panel .typing .button")
    phone.check("doubtful-note")
    phone.tap("#panel .button", "Записка")
    expect(phone("#log li").first).to_contain_text("Мастер: и нож\nкраду ключ")
    other.tab("log")
    expect(other("#log li").first.locator("p")).to_have_count(1)
    expect(other("#log li").first).to_contain_text("Иду к двери.")
    venue.act("gm", "undo")
    expect(other("#log .undone")).to_contain_text("Убрано: пост")
    expect(other("body")).not_to_contain_text("Иду к двери")
    other.check("taken-down")


def test_a_half_written_scene_is_kept_back_when_its_hidden_group_comes_into_view(venue):
    venue.gather("trepet")
    hero = venue.sight.companions[0]
    venue.act("gm", "split_party", creatures=hero.id, secrecy="hidden")
    phone = venue.phone("gm")
    compose(phone, "scene")
    expect(phone("#panel p.readers")).to_have_text(f"🤫 Прочтут только: {hero.name.ru} и мастер.")
    phone("#typed").fill("Тайный ход")
    venue.act("gm", "undo")
    phone.tap("#panel .typing .button")
    expect(phone("#panel p.readers")).to_have_text("👁 Прочтут все, в общем чате.")
    expect(phone("#typed")).to_have_value("Тайный ход")
    expect(phone("#log")).not_to_contain_text("Тайный ход")
    phone.check("new-readers")
