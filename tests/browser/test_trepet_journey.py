"""A new character of «Трепет», from the questionnaire over three days of road to a forged sword."""

from playwright.sync_api import expect

from rules.features.travel.world_map import Realm

FORM = {
    "Внешность": ["27", "гетеро", "170", "62", "жилистое", "русые", "серые", "шрам", "левша", "ссылка"],
    "Характер": [
        *("смелость, ум, верность, упорство, щедрость, юмор", "лень, гордость", "Петь, Рисовать", "ложь"),
        *("Положительное", "Нейтральное", "Негативное", "честность, доброта, ум", "трусость, жадность"),
        *("Деизм", "сладкое", "дичь", "острое", "роскошные блюда", "С уважением", "Тепло", "Дружеская"),
    ],
    "История": ["Детство у реки", "Пожар", "Учёба", "Первый поход", "Ссора с отцом"],
}


def answer_the_questionnaire(phone):
    phone.open_page("form")
    phone.press("Основное")
    phone.fill("Класс", "Ходок")
    phone.fill("Мировоззрение", "Доброе")
    for section, answers in FORM.items():
        phone.press(section)
        expect(phone(".blank")).to_have_count(len(answers))
        if section == "Характер":
            phone.fill(0, "смелость, ум")
            expect(phone(".blank").first).to_contain_text("нужно 6, а указано 2")
            phone.check("trepet-questionnaire")
        for number, answer in enumerate(answers):
            phone.fill(number, answer)
    phone.press("Проверить и отправить")
    phone.press("Отправить мастеру")


def play_a_life_period(venue, phone, gm):
    gm.open_page("life")
    gm.press("Ника")
    gm.press("Веха 1")
    gm.press("Дополнить готовыми")
    gm.press("Предложить игроку")
    venue.settle()
    phone.open_page("life")
    phone.press("Веха 1")
    phone.shot("trepet-endings")
    phone.press("Выбрать")
    phone.press("Да, точно")


def travel_for_three_days(venue, phone, gm):
    for occasion in ("road", "camp"):
        venue.act("gm", "event_chance", occasion=occasion, value=0)
    for each in (phone, gm):
        each.tab("map")
        each.tap("#surfaces [data-surface=atlas]")
    phone.tap("#journey button", "В путь")
    phone.drag(((340, 200), (20, 200)))
    phone.tap_cell("P6")
    phone.press("P6")
    expect(phone("#panel")).to_contain_text("Ника: ")
    phone.check("trepet-route")
    phone.press("Предложить мастеру")
    for day in range(3):
        venue.settle()
        if day:
            gm.tap("#journey button", "Лагерь")
            gm.choose("eat")
            gm.press("Разбить лагерь")
        gm.tap("#journey button", "Дальше")
        gm.choose("day" if day < 2 else "whole")


def forge_a_sword(venue, phone):
    phone.open_page("craft")
    phone.tap(".row:has-text('Меч') button")
    expect(phone("#panel")).to_contain_text("3 ч")
    phone.check("trepet-forge-time")
    phone.tap("#panel button", "Сделать")
    # The second stage overshoots, and a failed stage takes a Will roll: the 1.
    venue.dice.script.extend([12, 8, 14, 20, 9, 1, 15])
    for _ in range(3):
        phone.press("Бросить д20")
    expect(phone("main")).to_contain_text("12 + 8 + 14")
    phone.check("trepet-forge")
    phone.press("Хватит")
    phone.press("До цели")
    phone.press("До цели")


def test_from_the_questionnaire_to_a_forged_sword(venue):
    venue.start("trepet")
    nika = venue.join("anya", "Ника")
    phone, gm = venue.phone("anya"), venue.phone("gm", "dark")

    answer_the_questionnaire(phone)
    venue.settle()
    gm.open_page("waiting")
    gm.shot("trepet-waiting")
    gm.press("Принять без вещей")
    play_a_life_period(venue, phone, gm)
    hero = venue.creature(nika)
    assert (hero.calling, len(hero.traits)) == ("walker", 1)
    assert len([item for item in hero.items if item.key not in ("water", "rations")]) == 1

    for supply in ("water", "rations"):
        venue.act("gm", "give", creature=nika, item=supply, count=4)
    travel_for_three_days(venue, phone, gm)
    assert (venue.sight.record(Realm).party.label, venue.sight.scene.clock // (24 * 60) + 1) == ("P6", 3)
    # Both camps were by the river, so her own water went only on the road.
    left = {item.key: item.count for item in venue.creature(nika).items}
    assert (left["water"], left.get("rations", 0) < 4) == (3, True)

    gm.open_page("craft")
    gm.press("Ника")
    gm.press("Обучить рецепту")
    gm.choose("sword")
    gm.choose("full")
    venue.settle()
    forge_a_sword(venue, phone)
    # The forging overshot, which cost one of the four of Качество.
    assert [item.quality for item in venue.creature(nika).items if item.key == "sword"] == [3]
