from playwright.sync_api import expect

from tests.browser.test_desk import red_picture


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
    phone.tap("#panel .typing .send")
    phone.check("doubtful-note")
    phone.tap("#panel .button", "Записка")
    expect(phone("#log .gm-note")).to_contain_text("и нож\nкраду ключ")
    other.tab("log")
    expect(other.entry().locator(".prose")).to_have_text(["Иду к двери."])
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
    phone.tap("#panel .typing .send")
    expect(phone("#panel p.readers")).to_have_text("👁 Прочтут все, в общем чате.")
    expect(phone("#typed")).to_have_text("Тайный ход")
    expect(phone("#log")).not_to_contain_text("Тайный ход")
    phone.check("new-readers")


SELECT = """(field, words) => {
  const texts = document.createTreeWalker(field, NodeFilter.SHOW_TEXT);
  while (!texts.nextNode().data.includes(words));
  const [node, start] = [texts.currentNode, texts.currentNode.data.indexOf(words)];
  getSelection().setBaseAndExtent(node, start, node, start + words.length);
}"""
PASTE = """(field) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/html", "<b>жирно</b><img src=x>");
  clipboardData.setData("text/plain", "<i>так</i>");
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def style(phone, words, name):
    phone("#typed").evaluate(SELECT, words)
    phone.tap(f".formats [value={name}]")


def test_formatting_outlasts_a_reload_and_pasted_markup_stays_text(venue):
    venue.gather("farlands")
    phone = venue.phone("anya", "dark")
    compose(phone, "say")
    phone.check("composer-empty")
    phone.page.keyboard.type("🔥 раз два три\nчетыре пять ")
    phone("#typed").evaluate(PASTE)
    for words, name in (("раз", "bold"), ("два", "spoiler"), ("три", "strike"), ("четыре", "quote")):
        style(phone, words, name)
    style(phone, "пять", "link")
    phone(".address input").fill("javascript:alert(1)")
    phone.tap(".address button")
    expect(phone("#toast")).to_contain_text("https://")
    phone(".address input").fill("a.test/b")
    phone.tap(".address button")
    phone.check("composer-formatted")
    phone.page.reload()
    compose(phone, "say")
    phone.tap(".typing .send")
    expect(phone.latest).to_contain_text("раз ▒▒▒ три")
    post = phone.entry().locator(".words")
    assert post.text_content() == "🔥 раз два три\nчетыре пять <i>так</i>"
    expect(post.locator("*")).to_have_text(["раз", "два", "три", "четыре", "пять"])
    assert post.locator("*").evaluate_all("all => all.map((n) => n.localName)") == [
        *("b", "span", "s", "blockquote", "a")
    ]
    expect(post.locator("a")).to_have_attribute("href", "https://a.test/b")
    phone.tap("#log .edit")
    expect(phone("#typed [data-style=spoiler]")).to_have_text("два")
    style(phone, "два", "spoiler")
    phone.tap(".typing .send")
    expect(phone("#latest")).to_contain_text("раз два три")


def test_marks_typed_as_in_telegram_become_styles(venue):
    venue.gather("farlands")
    phone = venue.phone("anya")
    compose(phone, "say")
    phone("#typed").fill("🔥 ||это **он**||, __да__ ~~нет~~ 2**3**4 a.test/__b__ *** ||")
    phone.tap(".typing .send")
    post = phone.entry().locator(".words")
    expect(post).to_have_text("🔥 это он, да нет 2**3**4 a.test/__b__ *** ||")
    for selector, words in ((".tg-spoiler", "это он"), ("b", "он"), ("i", "да"), ("s", "нет")):
        expect(post.locator(selector)).to_have_text(words)


def test_a_draft_keeps_its_speaker_and_audience(venue):
    hero, _ = venue.gather("trepet")
    gm, anya, boris = venue.phone("gm"), venue.phone("anya"), venue.phone("boris")
    compose(gm, "say")
    gm("#typed").fill("Пс-с, иди сюда.")
    gm("select[name=speaker]").select_option(label="Другое имя…")
    gm("input[name=speaker]").fill("Старуха")
    gm("input[name=speaker]").press("Enter")
    expect(gm("select[name=speaker]")).to_have_value("Старуха")
    gm("select[name=audience]").select_option(hero)
    expect(gm("#panel p.readers")).to_contain_text("Прочтут только")
    gm("[name=note]").fill("Она лжёт.")
    gm.page.reload()
    compose(gm, "say")
    expect(gm("select[name=audience]")).to_have_value(hero)
    gm.check("composer-whisper")
    gm.tap(".typing .send")
    expect(anya.latest).to_have_text(f"🤫 Старуха → {venue.creature(hero).name.ru}: Пс-с, иди сюда.")
    expect(gm("#log .gm-note")).to_contain_text("Она лжёт.")
    expect(boris("body")).not_to_contain_text("иди сюда")
    compose(gm, "say")
    expect(gm("#typed")).to_have_text("")
    expect(gm("select[name=audience]")).to_have_value("")


def test_a_scene_is_drafted_ahead_rewritten_and_posted(venue):
    venue.gather("farlands")
    gm, anya = venue.phone("gm"), venue.phone("anya")
    gm.tab("log")
    gm.check("story-bar")
    gm.tap("#log-actions [data-action=drafts]")
    gm.press("Написать сцену")
    gm("#typed").fill("Мост горит.\n1. Бежать\n2. Тушить")
    style(gm, "горит", "bold")
    gm.upload(red_picture())
    gm.tap(".typing .send")
    gm.check("drafts")
    gm.press("Мост горит.")
    gm.check("draft")
    gm.press("Переписать")
    expect(gm("#typed b")).to_have_text("горит")
    expect(gm(".attachments img")).to_have_count(1)
    style(gm, "Мост", "italic")
    gm.tap(".typing .send")
    expect(anya("body")).not_to_contain_text("Мост горит")
    gm.press("Отправить сцену")
    anya.tab("log")
    assert anya("#log .scene .words").inner_html() == "<i>Мост</i> <b>горит</b>."
    expect(anya("#log .scene img[data-ready]")).to_be_attached()
    expect(gm("[data-fragment=page]")).not_to_contain_text("Мост")
