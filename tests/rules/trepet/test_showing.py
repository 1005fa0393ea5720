"""What the table reads: forecasts, secrets, the sheet and the reference."""

import pytest

from content.books import read_content
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.sight import Viewer
from rules.engine.steps.offers import offers
from rules.trepet import Trepet
from tests.rules.harness import word
from tests.rules.trepet.arena import (
    ALCHEMIST,
    BANDIT,
    DUMMY,
    RULES,
    Arena,
    duel,
    item,
    key,
    player,
    read,
    read_as_player,
)

IN_THE_GROUP = Viewer(gm=True, in_public=True)


def test_an_ordinary_attack_takes_four_taps():
    game, me, foe = duel(ALCHEMIST.but(items=(item("sword"),)), BANDIT)
    game.lucky("А+Ф+М sword")
    draft, asked = {}, []
    while step := game.step("attack", by=player(me), **draft):
        asked.append(step.field)
        draft[step.field] = step.open_options[0].value
    assert asked == ["target", "combination", "place"]
    assert draft == {"target": foe, "combination": key("А+Ф+М"), "place": "face"}


def test_the_forecast_counts_every_modifier_but_keeps_an_enemys_armour_for_the_gm():
    game, me, foe = duel(foe=DUMMY.but(facing="n", items=(item("jerkin", "worn"),)))
    game.afflict(me, "empowerment", 2)
    game.protect(foe, 1)
    (first, *_) = game.lucky("А+Ф").step("attack", target=foe).options
    assert (read(first.label), read(first.hint), read_as_player(first.hint)) == (
        "Атака+Физ",
        "Урон 4–6",
        "Урон 4–7",
    )
    places = game.choices("attack", target=foe, combination=first.value)
    assert places["Спина"] == "Урон 6 = 3 + 2 Усиление + 3 Спина − 1 Защита − 1 броня · Торс 210/210"
    game.act("attack", target=foe)
    assert "Спина: урон 6 = 3 + 2 Усиление + 3 Спина − 1 Защита − 1 броня" in game.said(gm=False)


def test_the_head_is_named_by_the_side_turned_to_the_attacker():
    for facing, place in (("s", "face"), ("n", "nape")):
        game, _, foe = duel(foe=DUMMY.but(facing=facing))
        options = game.lucky("А+Ф+М").step("attack", target=foe, combination=key("А+Ф+М")).options
        assert [option.value for option in options if "Голова" in map(read, option.names)] == [place]


def test_an_enemys_numbers_reach_nobody_but_the_gm():
    secret = RULES.bestiary["troll"].but(
        facing="s", base_mp=23, mana=71, most_mana=73, toughness={"torso": 67}
    )
    game, me, foe = duel(foe=secret, mercy=True)
    seen = []

    def look():
        sight = game.sight(IN_THE_GROUP)
        steps = [offer.progress.step for offer in offers(sight) if offer.progress.step]
        steps += [game.step(kind, by=IN_THE_GROUP, **draft) for kind, draft in drafts()]
        shown = [text for step in steps for o in step.options for text in (o.hint, o.refusal or "")]
        shown += [
            *RULES.hooks(DisplayHooks).turn_budget(sight, sight.current).lines,
            *RULES.hooks(DisplayHooks).token_summary(sight, game[foe]).statuses,
        ]
        seen.extend([*map(read_as_player, shown), game.said(gm=False)])

    def drafts():
        yield "set", {"creature": foe}
        if game.ready(game.up):
            yield "attack", {"target": foe if game.up == me else me, "combination": key("А+Ф")}

    for _ in range(2):
        game.lucky("А+Ф").show_everything()
        look()
        game.combo("А+Ф", place="torso")
        look()
        game.idly("end")
    text = "\n".join(seen)
    assert "урон 5" in text
    assert [word for word in ("77", "/23", "71", "73", "Мощь") if word in text] == []


def test_the_reference_has_every_combination_and_effect():
    articles = {read(article.title): read(article.body) for article in RULES.hooks(DisplayHooks).articles()}
    assert len(articles) == len(RULES.hooks(DisplayHooks).articles())
    assert articles["Атака+Физический"].startswith("Двойная комбинация: Урон 3.")
    assert "Комбинации: Атака+Мент, Атака+Мент+Физ, Атака+Мент+Защита+Физ" in articles["Прокол"]
    assert {read(effect.name) for effect in RULES.book.effects.values()} <= set(articles)
    word(list(RULES.hooks(DisplayHooks).articles()))


def test_every_listed_creature_and_item_can_be_shown():
    game = Arena()
    for name in RULES.bestiary:
        game.act("npc", name=name)
    hero = game.add(RULES.heroes["veresk"], "A1")
    for name in RULES.items:
        game.act("give", creature=hero, item=name)
    game.show_everything()
    assert read(RULES.hooks(DisplayHooks).describe_item(RULES.items["spear"])) == (
        "Атака 1–3 · колющий · Дальний 2 · Вес 3, Качество 3, Состояние 1 · двуручное"
    )


def test_every_number_field_can_be_set_and_shifted():
    game, me, _ = duel(RULES.heroes["veresk"])
    for field in sorted(RULES.fields(game.sight(), game[me]), key=lambda field: field.key != "defence"):
        if not field.choices:
            game.set(me, field.key, 2).set(me, field.key, "+1")
            assert {f.key: f.value for f in RULES.fields(game.sight(), game[me])}[field.key] == 3, field.key


@pytest.mark.parametrize(
    ("table", "entry", "fault"),
    [
        (
            "combinations",
            {"extra": [{"dice": ["attack"] * 2, "effects": ["fly"]}]},
            r"attack\+attack: unknown effects",
        ),
        ("combinations", {"extra": [{"dice": ["attack"], "effects": ["pierce"]}]}, "listed twice"),
        ("items", {"wand": {"name": "Wand", "modifiers": [{"of": ["luck"]}]}}, "wand: unknown numbers"),
        ("bestiary", {"blob": {"name": "Blob", "body": "ooze"}}, "blob: unknown body"),
    ],
)
def test_faulty_content_is_named(table, entry, fault):
    content = read_content("trepet")
    with pytest.raises(ValueError, match=fault):
        Trepet(content | {table: content[table] | entry})


def test_gear_is_described_in_the_readers_language():
    game, me, _ = duel(ALCHEMIST.but(items=(item("sword"),)))
    assert read(RULES.hooks(DisplayHooks).describe_load(game.sight(), game[me])).startswith("Груз 1,5/20 кг")
    assert "(Торс, Правая рука, Левая рука)" in read(
        RULES.hooks(DisplayHooks).describe_item(RULES.items["jerkin"])
    )


def test_an_enemys_blow_adds_up_from_the_level_that_its_combination_shows():
    game, me, foe = duel(foe=ALCHEMIST.but(hero=False, side="enemy", facing="s", items=()))
    game.afflict(foe, "empowerment", 2)
    game.until(foe)
    game.hit("А+Ф", me)
    assert "Урон 3" in game.said(gm=False)
    assert "урон 5 = 3 + 2 скрыто" in game.said(gm=False)
    assert "урон 5 = 3 + 2 Усиление" in game.said()
