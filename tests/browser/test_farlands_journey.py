"""A new character of «Дальние края» goes through a quest, a level, a night in camp and a repair."""

from playwright.sync_api import expect


def nudge(phone, trait, times):
    """Taps the plus of a counter, or for a negative number its minus."""
    for _ in range(abs(times)):
        counter = phone(".counter", trait)
        was = int(counter.locator("b").inner_text())
        counter.locator(".nudge").nth(int(times > 0)).tap()
        expect(counter.locator("b")).to_have_text(str(was + (1 if times > 0 else -1)))
        phone.rest()


def press_in_row(phone, title, label):
    phone(".row", title).first.get_by_role("button", name=label).tap()
    phone.rest()


def test_a_new_character_earns_a_level_sleeps_in_camp_and_mends_a_sword(venue):
    venue.start("farlands", demo=False)
    ira = venue.join("anya", "Ира")
    player, gm = venue.phone("anya"), venue.phone("gm", "dark")
    pinned = player(".pinned b")

    player.open_page(f"build/{ira}")
    player.press("Готовая раскладка")
    venue.settle()
    nudge(player, "Восприятие", -1)
    nudge(player, "Интеллект", 1)
    expect(pinned).to_have_text(["ещё 0", "ещё 0", "ещё 0", "18", "6", "14"])
    player.check("farlands-creation")
    player.press("Готово, показать мастеру")

    gm.open_page("waiting")
    gm.tap(f'main [data-page="build/{ira}"].line', "ждёт утверждения")
    gm.press("Утвердить и снарядить")
    gm.open_page("notes")
    gm.press("Дать задание")
    gm.answer("Найти брод")
    gm.press("Выполнено")
    gm.press("Да, точно")

    expect(pinned).to_have_text(["ещё 3", "ещё 2", "ещё 2", "30", "9", "15"])
    nudge(player, "Живучесть", 1)
    expect(pinned).to_have_text(["ещё 1", "ещё 2", "ещё 2", "34", "9", "15"])
    player.press("Подтвердить")
    expect(player(".lead", "Уровень 2 · задания 0/2")).to_be_visible()

    venue.act("gm", "hurt", creature=ira, amount=20)
    sword = next(item.id for item in venue.creature(ira).items if item.key == "sword")
    venue.act("gm", "item", creature=ira, item=sword, field="wear", value=2)
    gm.open_page("camp")
    gm.press("Разбить лагерь")
    gm.choose(12)
    gm.choose("usual")

    venue.dice.script.extend([15, 15])
    player.open_page("camp")
    press_in_row(player, "Место для лагеря", "Выбрать")
    expect(player(".row", "Место для лагеря")).to_contain_text("удачное")
    player.check("farlands-camp")
    player.tap('main [data-page="workshop"].line', "починка")
    expect(player(".row", "Меч")).to_contain_text("6/8")
    player.check("farlands-workshop")
    press_in_row(player, "Меч", "Починить")
    expect(player(".row", "Меч")).to_have_count(0)
    player.open_page("camp")
    player.press("Ко сну")

    venue.act("gm", "event_chance", occasion="camp", value=0)
    gm.press("Ночь проходит")
    gm.check("farlands-night-ahead")
    gm.press("Пусть идёт время")
    player.tab("log")
    summary = player("#log .entry", "Ночь в лагере позади")
    expect(summary).to_contain_text("починка — Меч, повреждения 0/8")
    # 14 left, and a night gives 2 + 2 × level 2 × Vitality 3.
    expect(summary).to_contain_text("ОЗ 28/34")
