"""Names and counts, as people type them in a command, in a reply and in the app."""

import random

import pytest

from backend.bot.incoming.subjects import read_words
from rules.engine.gear.heaps import Heap
from rules.engine.language.phrases import Refusal
from tests.backend.club import ANYA, BORIS, GM
from tests.seeds import SEEDS

GAMES = pytest.mark.parametrize("game", ["farlands", "trepet"])


def carried(club, who):
    """The listed items by key and the plain ones by name, each with its count."""
    found = {}
    for item in club.creature(who).items:
        found[item.key or item.name.ru] = found.get(item.key or item.name.ru, 0) + item.count
    return found


async def gained(club, text, who="Ира", by=GM):
    before = carried(club, who)
    await club.say(by, text)
    return {k: n - before.get(k, 0) for k, n in carried(club, who).items() if n != before.get(k)}


def purses(club):
    return {c.name.ru: c.money for c in club.campaign.world.creatures.values()}


def labels(club):
    return [button.text for button in club.buttons()][:-1]


def enemies(club):
    return [c for c in club.campaign.world.creatures.values() if c.side == "enemy"]


async def approve_all(club):
    """In «Дальние края», so that the starting gear can change hands."""
    for hero in club.campaign.world.creatures.values():
        await club.act(GM, "review_build", creature=hero.id, verdict="approve")


async def rich_party(club, game):
    """Аня plays Ира and Мул, and Boris plays Глеб. Each has 100 coins."""
    await club.gather(game)
    await club.say(ANYA, "/join Мул")
    if game == "farlands":
        await approve_all(club)
    await club.say(GM, "/set отряд money 100")
    assert purses(club) == {"Ира": 100, "Глеб": 100, "Мул": 100}


@GAMES
async def test_a_lone_name_is_who_is_paid_and_the_payer_is_asked_for(club, game):
    await rich_party(club, game)
    for person, text, payers in (
        (ANYA, "/pay Мул 10", ["Ира"]),
        (ANYA, "/pay Мулу 3", ["Ира"]),
        (ANYA, "/pay Глебу 3", ["Ира", "Мул"]),
        (GM, "/pay Глеб 10", ["Ира", "Мул"]),
        (GM, "/pay 10 монет Ире", ["Глеб", "Мул"]),
    ):
        assert "Кто платит?" in await club.say(person, text)
        assert labels(club) == payers
        assert set(purses(club).values()) == {100}
    await club.press(GM, "Мул")
    assert purses(club) == {"Ира": 110, "Глеб": 100, "Мул": 90}


@GAMES
async def test_money_goes_where_the_words_say(club, game):
    await rich_party(club, game)
    for text in ("Ире 1", "1 Ире", "1 монету Ире", "Ира 1 монета", "1 coin to Ира", "Глеб Ире 1"):
        await club.say(BORIS, f"/pay {text}")
    await club.say(ANYA, "/pay Мул Глебу 20")
    assert purses(club) == {"Ира": 106, "Глеб": 114, "Мул": 80}
    await club.say(BORIS, "/pay 4")
    await club.say(ANYA, "/pay Мул потратить 5")
    assert purses(club) == {"Ира": 106, "Глеб": 110, "Мул": 75}


async def test_no_stray_name_spends_money(club):
    await rich_party(club, "farlands")
    await club.say(GM, "/npc Трактирщик")
    await club.say(GM, "/set Трактирщик money 100")
    for person in (BORIS, ANYA, GM):
        for text in ("Глеб 10", "Трактирщику 10", "10 кузнецу", "кузнецу 10", "10 20", "Мул", "отряд 10"):
            assert await club.whisper(person, f"/pay {text}")
    for person in (ANYA, GM):
        await club.say(person, "/pay 10")
    assert set(purses(club).values()) == {100}


async def test_the_gm_is_told_when_nobody_can_pay(club):
    await club.gather()
    await club.say(GM, "/set отряд money 0")
    await club.say(GM, "/set Глеб money 50")
    assert "Ира" in await club.say(GM, "/pay Глеб 10")
    assert purses(club) == {"Ира": 0, "Глеб": 50}


async def test_a_count_and_a_plural_find_the_listed_item(club):
    await club.gather()
    for text, expected in {
        "Ира 3 факела": {"torch": 3},
        "Ире стрела 10": {"arrows": 10},
        "Ире стрелу": {"arrows": 1},
        "Ира факелx3": {"torch": 3},
        "Ира 10 м верёвки": {"10 м верёвки": 1},
        "Ира ножи 2": {"knife": 2},
        "Ира torches 3": {"torch": 3},
        "Ира факел 2 шт": {"torch": 2},
        "Ира x2 факел": {"torch": 2},
        "Ира два зелья лечения": {"healing_potion": 2},
        "Ира кольч 2": {"medium_armour": 2},
        "5 стрел Ире": {"arrows": 5},
        'Ира "Ключ 12"': {"Ключ 12": 1},
        "Ира «Ключ 12» 3": {"Ключ 12": 3},
        "Ира Меч +2": {"Меч +2": 1},
        "Ира 3 старых гвоздя": {"старый гвоздь": 3},
        "Ира Старые гвозди 2": {"старый гвоздь": 2},
    }.items():
        assert await gained(club, f"/give {text}") == expected, text


@GAMES
async def test_coins_are_money(club, game):
    await rich_party(club, game)
    assert await gained(club, "/give Ира 50 монет") == {}
    await club.act(GM, "currency", value="крона, кроны, крон")
    for text in ("7 крон", "coins 2", "1 золотой"):
        assert await gained(club, f"/give Ира {text}") == {}
    assert purses(club)["Ира"] == 160
    await club.say(GM, "/loot 30 монет")
    (heap,) = [record for record in club.campaign.world.records.values() if isinstance(record, Heap)]
    assert (heap.money, heap.items) == (30, ())
    await club.say(BORIS, "/take 10 крон")
    assert purses(club)["Глеб"] == 110


async def test_things_change_hands_with_the_count_anywhere(club):
    await club.gather()
    await club.say(GM, "/give Ира 30 стрел")
    for text in ("2 стрелы Глебу", "стрел 2 Глеб", "стрелы Глебу x2", "Глебу 2 стрелы", "стрелы Глеб 2 шт"):
        assert await gained(club, f"/hand {text}", "Глеб", ANYA) == {"arrows": 2}, text
    assert await gained(club, "/hand Стрелы ×20 Глеб", "Глеб", ANYA) == {"arrows": 20}
    assert await gained(club, "/stash 5 стрел", "Глеб", BORIS) == {"arrows": -5}
    await club.say(GM, "/loot 2 меча")
    assert await gained(club, "/take добыча 2 меча", by=ANYA) == {"sword": 2}
    await club.say(BORIS, "/hand 3 стрелы")
    assert carried(club, "Ира")["arrows"] == 3


async def test_a_doubtful_name_is_asked_about_and_keeps_its_count(club):
    await club.gather()
    assert await gained(club, "/give Ира 3 зелья") == {}
    assert labels(club)[-1] == "зелье ×3 · своё, не из списка"
    await club.press(GM, next(b for b in club.buttons() if b.text.startswith("Зелье лечения ×3")))
    assert carried(club, "Ира")["healing_potion"] == 3


@pytest.mark.parametrize(
    "text",
    [
        *("1,5 факела", "-3 факела", "2d6 монет", "0 факелов", "3 факела, 2 меча", "10000 факелов"),
        *("2к монет", "несколько факелов", "меч и щит", "факел\nверёвка", "3 факела\n2 ножа"),
    ],
)
async def test_a_count_that_cannot_be_is_refused(club, text):
    await club.gather()
    before = club.log_length()
    assert await club.say(GM, f"/give Ира {text}")
    assert club.log_length() == before


async def test_several_creatures_come_at_once(club):
    await club.gather()
    for text in ("Гоблин x2", "x2 Гоблин", "2 гоблина", "2 goblins"):
        await club.say(GM, f"/npc {text}")
    await club.whisper(GM, "/npc 2 призрака скрытые")
    goblin = club.campaign.ruleset.bestiary["goblin"]
    assert [c.name.ru for c in enemies(club)] == [
        *("Гоблин", *(f"Гоблин {n}" for n in range(2, 9))),
        *("Призрак", "Призрак 2"),
    ]
    assert [c.hidden for c in enemies(club)] == [False] * 8 + [True] * 2
    assert all(len(c.items) == len(goblin.items) for c in enemies(club)[:8])
    assert len({c.cell for c in enemies(club)[:8]}) == 8


async def test_a_number_after_a_creatures_name_is_no_count(club):
    await club.gather()
    await club.say(GM, "/npc Часовой 2")
    await club.say(GM, "/npc Гоблин 3")
    await club.say(GM, "/npc волки 2")
    assert [c.name.ru for c in enemies(club)] == ["Часовой 2", "Гоблин 3", "Волк", "Волк 2"]
    assert club.creature("Гоблин 3").name.en == "Goblin 3"


@GAMES
async def test_the_party_is_named_as_one(club, game):
    await club.gather(game)
    await club.say(GM, "/npc Манекен")
    await club.say(GM, "/give отряду 2 бусины")
    assert [carried(club, who).get("бусина") for who in ("Ира", "Глеб", "Манекен")] == [2, 2, None]
    await club.say(GM, "/place отряд B2")
    await club.say(GM, "/place enemies H8")
    cells = [club.creature(who).cell.label for who in ("Ира", "Глеб", "Манекен")]
    assert cells == ["B2", "C2", "H8"]


async def test_a_reply_and_the_app_read_as_a_command_does(club):
    await club.gather()
    await club.say(GM, "/give Ира")
    await club.say(GM, "3 зелья лечения", reply_to=club.keyboard())
    await club.say(GM, "/give Ира")
    await club.say(GM, "кольч", reply_to=club.keyboard())
    await club.say(GM, "2 шт", reply_to=club.keyboard())
    assert carried(club, "Ира").items() >= {"healing_potion": 3, "medium_armour": 2}.items()

    async def typing(text):
        draft = {"type": "give", "creature": club.creature("Ира").id}
        return (await club.request(GM, "POST", "/choices", json={"draft": draft, "typed": text}))[1]

    choice = await typing("Зелье лечения 3")
    assert (choice["action"]["item"], choice["action"]["count"], choice["step"]) == (
        "healing_potion",
        3,
        None,
    )
    choice = await typing("кольч")
    assert (choice["action"]["item"], choice["step"]["field"]) == ("medium_armour", "count")
    choice = await typing("ольчу")
    assert [option["value"] for option in choice["step"]["options"]] == ["medium_armour", "ольчу"]


async def test_an_actions_field_is_taken_as_it_is(club):
    await club.gather()
    await club.act(GM, "give", creature=club.creature("Ира").id, item="Ключ 12")
    assert carried(club, "Ира")["Ключ 12"] == 1


async def test_a_whisper_reaches_a_declined_name_and_the_party(club):
    await club.gather()
    await club.whisper(ANYA, "/whisper Глебу: стой тут")
    await club.whisper(GM, "/whisper отряду за вами следят")
    heard = {who: str(await club.get(who, "/log")) for who in (ANYA, BORIS)}
    assert "стой тут" in heard[BORIS]
    assert all("за вами следят" in log for log in heard.values())


async def test_several_creatures_are_named_in_a_list(club):
    await rich_party(club, "farlands")
    await club.say(GM, "/give Ире и Мулу 5 монет")
    await club.say(GM, "/give 1gp Глебу, Мулу")
    assert purses(club) == {"Ира": 105, "Глеб": 101, "Мул": 106}


async def test_coins_are_handed_stashed_and_taken_as_things_are(club):
    await rich_party(club, "trepet")
    await club.say(BORIS, "/hand 5 монет Мулу")
    await club.say(BORIS, "/stash 20 монет")
    await club.say(BORIS, "/hand 5 монет")
    await club.say(GM, "/loot 30 монет")
    assert "Откуда взять?" in await club.say(BORIS, "/take 10 монет")
    assert purses(club) == {"Ира": 100, "Глеб": 75, "Мул": 105}
    await club.say(BORIS, "/take 2 монеты из запасов")
    assert purses(club)["Глеб"] == 77


async def test_loot_goes_where_the_last_words_say(club):
    await club.gather()
    for text in ("30 монет в запасы", "5 стрел на клетку C3", "Мешок с добычей", "Сундук добычи"):
        await club.say(GM, f"/loot {text}")
    heaps = [record for record in club.campaign.world.records.values() if isinstance(record, Heap)]
    assert [(h.money, h.cell and h.cell.label, [(i.name.ru, i.count) for i in h.items]) for h in heaps] == [
        (30, None, []),
        (0, "C3", [("Стрелы", 5)]),
        (0, None, [("Мешок с добычей", 1), ("Сундук добычи", 1)]),
    ]
    assert await gained(club, "/take 2 стрелы", by=ANYA) == {"arrows": 2}


@GAMES
async def test_the_gear_list_shows_the_purse(club, game):
    await club.gather(game)
    await club.say(GM, "/set Ира money 437")
    assert "437 монет" in await club.say(ANYA, "/inv")


@GAMES
@pytest.mark.parametrize("seed", SEEDS)
async def test_any_words_are_read_or_refused_and_no_name_makes_a_payment_vanish(club, game, seed):
    await rich_party(club, game)
    for text in ("/npc Волк x2", "/give отряд 3 факела", "/loot 30 монет", "/loot 2 меча в запасы"):
        await club.say(GM, text)
    names = ["Ира", "Ире", "Мулу", "Глеб", "Волку", "отряд", "кузнецу"]
    others = [
        "3",
        "x2",
        "шт",
        "0",
        "-1",
        "1,5",
        "2",
        "монет",
        "5gp",
        "факела",
        "зелья",
        "меч",
        '"',
        "«Ключ",
        "12»",
        "и",
        ",",
        "в",
        "на",
        "из",
        "C3",
        "+2",
        "(",
        "ㅤ",
    ]
    chance, payments = random.Random(seed), 0
    for _ in range(200):
        command = chance.choice(["pay", "pay", "give", "loot", "npc", "hand", "take", "stash", "place"])
        words = chance.choices([*names, *others, "5", "5", "5"], k=chance.randint(1, 4))
        sight = club.campaign.sight(club.campaign.viewer(chance.choice([GM, ANYA, BORIS]).id))
        try:
            progress = read_words(sight, club.campaign.action_type(command), words)
        except Refusal:
            continue
        if progress.step is None and progress.draft.get("to") == "away":
            assert not {*words} & {*names}, words
        payments += command == "pay"
    assert payments


@GAMES
async def test_a_part_of_a_stack_is_dropped(club, game):
    await club.gather(game)
    await club.say(GM, "/give Ира 7 бусин")
    assert await gained(club, "/drop 3 бусины", by=ANYA) == {"бусина": -3}
    assert await gained(club, "/drop бусин x9", by=ANYA) == {}
    assert await gained(club, "/drop бусины", by=ANYA) == {}
    await club.press(ANYA, "4")
    assert "бусина" not in carried(club, "Ира")


@GAMES
async def test_the_start_of_a_name_neither_spends_nor_stashes(club, game):
    await rich_party(club, game)
    await club.say(GM, "/npc Пот")
    for text in ("По 10", "П 10", "Sp 10", "Потр 10", "за 10", "О 10", "to 10"):
        assert "Не знаю" in await club.say(BORIS, f"/pay {text}"), text
    assert "Пот — не спутник" in await club.say(BORIS, "/pay Поту 10")
    assert purses(club)["Глеб"] == 100


@GAMES
async def test_the_cases_of_two_names_say_who_pays(club, game):
    await rich_party(club, game)
    await club.say(ANYA, "/pay Мулу Ира 1")
    await club.say(GM, "/pay Мулу 2 от Иры")
    await club.say(ANYA, "/pay Мул 4 from Ира")
    for text in ("Мулу Ире 8", "Ире и Мулу 8", "Ире 8 Мулу 8"):
        assert "одному за раз" in await club.say(ANYA, f"/pay {text}"), text
    assert "не ваш персонаж" in await club.say(ANYA, "/pay Ире 8 от Глеба")
    assert purses(club) == {"Ира": 93, "Глеб": 100, "Мул": 107}


async def test_two_names_may_stand_before_the_thing_handed(club):
    await rich_party(club, "farlands")
    for text in ("Ира Мулу факел", "Мулу Глеб a torch"):
        assert await gained(club, f"/hand {text}", "Мул") == {"torch": 1}, text


async def test_a_sum_is_never_the_start_of_a_suggested_one(club):
    await rich_party(club, "farlands")
    await club.say(GM, "/set Глеб money 480")
    await club.say(BORIS, "/pay Ире на 24")
    await club.say(BORIS, "/pay Мулу сто двадцать монет")
    assert purses(club) == {"Ира": 124, "Глеб": 336, "Мул": 220}


async def test_a_refusal_blames_the_unknown_word_alone(club):
    await rich_party(club, "farlands")
    said = await club.say(BORIS, "/pay кузнецу 5")
    assert said == "Не знаю, что такое «кузнецу». Подойдёт: Ира, Мул, Общие запасы, Потратить."
    assert "«топор»" in await club.say(BORIS, "/hand Ире топор")


async def test_everyday_words_around_a_name_make_no_namesake(club):
    await rich_party(club, "farlands")
    for text, expected in {
        "Ире двадцать стрел": {"arrows": 20},
        "Ире a torch": {"torch": 1},
        "Ире: ещё факел": {"torch": 1},
        "отряду по факелу": {"torch": 1},
        "Ире старую карту": {"старая карта": 1},
        "Ире Меч и магия": {"Меч и магия": 1},
        "Ире Болты арбалета": {"Болты арбалета": 1},
    }.items():
        assert await gained(club, f"/give {text}") == expected, text
    await club.say(GM, "/give отряду по сто монет")
    assert set(purses(club).values()) == {200}


async def test_a_title_that_may_hold_a_count_is_asked_about(club):
    await club.gather()
    await club.say(GM, "/give Ира")
    await club.say(GM, "Три факела", reply_to=club.keyboard())
    assert [label.partition(" · ")[0] for label in labels(club)] == ["Факел ×3", "Три факела"]
    assert await gained(club, "/give Ире Ключ от комнаты 12") == {}
    await club.press(GM, club.buttons()[1])
    assert carried(club, "Ира")["Ключ от комнаты 12"] == 1


async def test_a_cell_after_a_name_is_where_it_appears(club):
    await club.gather()
    for text in ("Волк C5", "Часовой на D4", "пару гоблинов в2", "Агент K9", "Гоблин 2"):
        await club.say(GM, f"/npc {text}")
        if text == "Агент K9":
            await club.press(GM, "Агент K9")
    assert [c.name.ru for c in enemies(club)] == [
        "Волк",
        "Часовой",
        "Гоблин",
        "Гоблин 2",
        "Агент K9",
        "Гоблин 3",
    ]
    assert [c.cell.label for c in enemies(club)[:3]] == ["C5", "D4", "B2"]
    await club.say(GM, "/npc Упырь E3")
    await club.press(GM, "Упырь, на клетке E3")
    assert club.creature("Упырь").cell.label == "E3"
    await club.say(GM, "/npc Голем Z99")
    assert club.creature("Голем Z99")
    await club.say(GM, "/loot 20 стрел на C3")
    (heap,) = [record for record in club.campaign.world.records.values() if isinstance(record, Heap)]
    assert (heap.cell.label, [(item.key, item.count) for item in heap.items]) == ("C3", [("arrows", 20)])


@GAMES
async def test_a_year_is_part_of_a_name_and_a_doubtful_number_is_asked_about(club, game):
    await club.gather(game)
    assert await gained(club, "/give Ира коньяк 1812") == {"коньяк 1812": 1}
    assert await gained(club, "/give Ира коньяк 1812 2") == {"коньяк 1812": 2}
    assert await gained(club, "/hand Глебу коньяк 1812", "Глеб", ANYA) == {"коньяк 1812": 1}
    # «Трепет» lists wine, and so asks.
    assert await gained(club, "/give Ира вино 1812") == ({} if game == "trepet" else {"вино 1812": 1})
    assert await gained(club, "/give Ира пуговицы 200") == {"пуговицы": 200}
    assert await gained(club, "/give Ира жетон 237") == {}
    assert [label.partition(" · ")[0] for label in labels(club)] == ["жетон ×237", "жетон 237"]
    await club.say(GM, '/give Ира "Жетон 12"')
    assert await gained(club, "/give Глеб жетон 12", "Глеб") == {}
    await club.say(GM, "/set Ира money 0")
    await club.say(GM, "/give Ира золото 1812")
    assert purses(club)["Ира"] == 1812


@GAMES
async def test_everyone_is_the_party_unless_enemies_may_be_meant(club, game):
    await club.gather(game)
    await club.say(GM, "/npc Упырь x2")
    for text in ("/give всем жетон", "/give жетон всем", "/give all жетон", "/give жетон to all"):
        assert await gained(club, text) == {"жетон": 1}
    assert await gained(club, "/give всем упырям кость") == {}
    assert [carried(club, who).get("жетон") for who in ("Глеб", "Упырь")] == [4, None]
    assert all("кость" in [item.name.ru.lower() for item in enemy.items] for enemy in enemies(club))
    assert "Весь отряд, Все враги" in await club.say(GM, "/hurt всем 1")
    assert "одному за раз" in await club.say(ANYA, "/pay всем 1")


@GAMES
async def test_all_is_as_many_as_there_are(club, game):
    await club.gather(game)
    await club.say(GM, "/set отряд money 30")
    await club.say(GM, "/give Ира 5 жетонов")
    assert await gained(club, "/hand все жетоны Глебу", "Глеб", ANYA) == {"жетон": 5}
    assert await gained(club, "/stash жетон all", "Глеб", BORIS) == {}
    assert await gained(club, "/take всё", by=ANYA) == {"жетон": 5}
    await club.say(ANYA, "/pay Глебу всё")
    assert purses(club) == {"Ира": 0, "Глеб": 60}
    await club.say(BORIS, "/pay все деньги Ире")
    assert purses(club) == {"Ира": 60, "Глеб": 0}
    await club.say(GM, "/give Ира мел")
    assert "только по одной вещи" in await club.say(ANYA, "/stash всё")


async def test_a_count_is_taken_from_the_stack_that_has_it(club):
    await club.gather()
    await approve_all(club)
    await club.say(GM, "/give Ира 3 факела")
    assert [item.count for item in club.creature("Ира").items if item.key == "torch"] == [1, 3]
    assert await gained(club, "/hand пара факелов Глебу", "Глеб", ANYA) == {"torch": 2}
