import random

import pytest

from rules.engine.display import router
from rules.engine.display.display_hooks import DisplayHooks
from rules.engine.gear import heaps
from rules.engine.language.phrases import Refusal
from rules.engine.scene.clock import HOUR
from rules.engine.sight import Viewer
from rules.engine.state.grid import Cell
from rules.engine.steps.offers import offers, walk
from rules.features.adventure.demo import stage_demo
from rules.features.journal import notes
from rules.features.story.posted_scenes import posted_scene_of
from rules.features.trade import shops
from rules.features.travel import world_map
from rules.features.travel.world_map import Realm
from rules.trepet.people.cards import Person
from tests.rules.engine.party import GAMES, Party, player
from tests.rules.harness import GM, Game, word


def at(game, creature):
    """The GM, turned to this creature's group."""
    return Viewer(gm=True, scene=game[creature].scene)


def split(game, secrecy="open"):
    game.act("split_party", creatures=game.bob, secrecy=secrecy)
    return at(game, game.bob)


def merge(game, who, to):
    return game.act("merge_groups", group=game[who].scene, to=game[to].scene)


def names(sight):
    return [creature.name.ru for creature in sight.creatures]


def test_each_group_has_its_own_scene_clock_and_stash(game):
    game.act("loot", item="money", count=7, heap="stash")
    there = split(game)
    game.act("time", by=there, span="3h").act("new_map", by=there, size="6x6")
    game.act("scene", by=there, text="Темно").act("loot", by=there, item="money", count=2, heap="stash")
    ours, theirs = game.sight(player(game.ira)), game.sight(player(game.bob))
    assert (names(ours), ours.scene.clock, ours.map.width, posted_scene_of(ours)) == (
        ["Ира", "Орк"],
        8 * HOUR,
        12,
        None,
    )
    assert (names(theirs), theirs.scene.clock, theirs.map.width) == (["Боб"], 11 * HOUR, 6)
    assert (heaps.stash(ours).money, heaps.stash(theirs).money, posted_scene_of(theirs).text) == (
        7,
        2,
        "Темно",
    )
    assert heaps.stash(merge(game, game.bob, game.ira).sight()).money == 9


@pytest.mark.parametrize("comes", ["ira", "bob"])
def test_whoever_is_behind_lives_the_missing_time(game, comes):
    alone = Party(game.ruleset.name).act("time", span="30h")
    game.act("time", by=split(game), span="30h")
    merge(game, *((game.ira, game.bob) if comes == "ira" else (game.bob, game.ira)))
    sight = game.sight()
    assert (sight.is_split, sight.scene.clock) == (False, 38 * HOUR)
    assert ("Орк" in names(sight)) == (comes == "bob")
    for hero in (game.ira, game.bob):
        assert game[hero].but(scene="") == alone[hero].but(scene="")
    assert game[game.ira].but(scene="") != Party(game.ruleset.name)[game.ira].but(scene="")


def test_acting_in_one_group_leaves_the_others_turn_alone(game):
    there = split(game)
    game.act("npc", by=there, name="Волк").act("fight", by=there).act("fight")
    scene, turn = game.sight(there).scene, game.sight(there).fight.turn
    game.act("end").act("end").act("endfight").act("time", span="1h")
    assert game.sight(there).scene == scene
    # The offer names its turn, so it is played there wherever the GM is looking.
    assert game.act("end", turn=turn).sight(there).fight.turn != turn


def test_entered_dice_are_for_the_group_that_they_were_entered_in(game):
    game.act("dice", by=split(game), faces="17")
    game.act("roll", by=player(game.ira), expression="d20", dice=[3])
    assert "17" in game.act("roll", by=player(game.bob), expression="d20").said()


def test_nothing_of_a_hidden_group_reaches_the_others(game):
    there = split(game, "hidden")
    before = game.sight(player(game.ira)).world
    for kind, fields in (
        ("edit_group", {"group": there.scene, "field": "name", "value": "Лазутчики"}),
        ("scene", {"text": "Тайный ход\n1. Войти"}),
        ("say", {"speaker": game.bob, "text": "Иду [[d6]]"}),
        ("quest", {"title": "Выкрасть ключ"}),
        ("loot", {"item": "Рубин", "heap": "stash"}),
        ("time", {"span": "5h"}),
        ("npc", {"name": "Страж"}),
        ("fight", {}),
        ("end", {}),
    ):
        game.act(kind, by=there, **fields)
        assert game.heard_by(game.bob), kind
        assert not game.heard_by(game.ira), kind
        assert game.sight(player(game.ira)).world == before, kind
    assert names(game.sight(Viewer(gm=True, in_public=True, scene=there.scene))) == ["Ира", "Орк"]
    assert names(game.sight(Viewer(creatures=frozenset({game.ira}), scene=there.scene))) == ["Ира", "Орк"]
    in_the_chat = Viewer(creatures=frozenset({game.bob}), in_public=True)
    assert game.refused("say", by=in_the_chat, text="Я тут") == "group-is-hidden"
    assert game.refused("whisper", by=player(game.ira), to=game.bob, text="Где ты?") == "creature-unknown"
    merge(game, game.bob, game.ira)
    assert not {"Страж", "Лазутчики"} & set(game.said(gm=False).replace(":", " ").split())
    assert [quest.title.ru for quest in notes.open_quests(game.sight(player(game.ira)))] == ["Выкрасть ключ"]


def test_a_secret_item_stays_one_inside_a_hidden_group(game):
    third = game.act("npc", name="Мул").sight().creatures[-1].id
    game.act("set", creature=third, field="side", value="party")
    game.act("split_party", creatures=f"{game.bob} {third}", secrecy="hidden")
    game.act("each", by=at(game, game.bob), action="give", creatures=game.bob, secret=True, item="Яд")
    game.act("shop", name="Скупка").act("price", name="Яд", value=10)
    name = shops.known(game.sight())[0].id
    game.act("edit_shop", by=at(game, game.bob), shop=name, field="open")
    assert game.heard_by(third)
    game.act("sell", by=player(game.bob), shop=name, item=game.item(game.bob, "Яд").id)
    assert game.heard_by(game.bob)
    assert not game.heard_by(third)


def test_a_secret_told_to_a_hidden_group_is_shared_when_it_returns(game):
    mill = notes.listed(game.act("note", topic="place", title="Мельница").sight())[0].id
    game.act("edit_note", note=mill, field="secret", value="Упырь").act("reveal_note", note=mill)
    game.act("reveal_note", by=split(game, "hidden"), note=mill, part="secret")
    game.act("edit_note", note=mill, field="title", value="Старая мельница")

    def read(hero):
        note = game.sight(player(hero)).record(notes.Note, mill)
        return note.title.ru, note.text.ru

    assert (read(game.ira), read(game.bob)) == (("Старая мельница", ""), ("Старая мельница", "Упырь"))
    merge(game, game.bob, game.ira)
    assert (read(game.ira), len(notes.listed(game.sight()))) == (("Старая мельница", "Упырь"), 1)


@pytest.mark.parametrize("secrecy", ["open", "hidden"])
def test_each_group_has_its_own_place_on_the_world_map(secrecy):
    game = Party("trepet").act("atlas", width=24, height=24).act("person", name="Мельник")
    there, far = split(game, secrecy), Cell.parse("A1")
    miller = game.sight().records(Person)[0].id
    game.act("atlas_party", by=there, cell="A1").act("atlas_place", by=there, name="Грот", cell="M13")
    game.act("person_edit", by=there, person=miller, field="met").act("atlas", width=30, height=24)

    def knowledge(hero):
        sight = game.sight(player(hero))
        land = sight.record(Realm)
        return (
            land.party.label,
            land.size,
            [land.is_seen(far), bool(land.places), bool(sight.records(Person))],
        )

    assert knowledge(game.bob) == ("A1", (30, 24), [True] * 3)
    assert knowledge(game.ira) == ("M13", (30, 24), [secrecy == "open"] * 3)
    merge(game, game.ira, game.bob)
    assert knowledge(game.ira) == ("A1", (30, 24), [True] * 3)


def test_the_rest_keep_posting_while_some_fight_and_come_back_after(game):
    game.act("scene", text="Шум в таверне").act("skirmish", creatures=game.ira)
    fight, aside = game.sight(player(game.ira)), game.sight(player(game.bob))
    assert (set(fight.fight.order), aside.in_fight) == ({game.ira, game.orc}, False)
    game.act("say", by=player(game.bob), text="Допиваю пиво").act("endfight")
    sight = game.sight()
    assert (names(sight), game[game.bob].cell.label) == (["Ира", "Боб", "Орк"], "C2")
    assert posted_scene_of(sight).is_answered_by(game.bob)


@pytest.mark.parametrize("kind", ["join_fight", "enlist"])
def test_a_latecomer_joins_without_moving_the_turn(game, kind):
    turn = game.act("skirmish", creatures=game.ira).sight().fight.turn
    game.act(kind, **({"by": player(game.bob)} if kind == "join_fight" else {"creature": game.bob}))
    sight = game.sight()
    assert (game.bob in sight.fight.order, sight.fight.turn, sight.is_split) == (True, turn, False)


def test_one_who_has_wandered_off_is_left_for_the_gm_to_bring_back(game):
    game.act("skirmish", creatures=game.ira).act("time", by=at(game, game.bob), span="2h")
    assert game.refused("join_fight", by=player(game.bob)) == "no-fight-nearby"
    assert game.act("endfight").sight().is_split


def test_a_creature_far_off_in_the_fog_joins_the_fight_when_it_is_seen(game):
    game.act("fog", mode="cover_all").act("place", creature=game.orc, cell="L12").act("fight")
    assert game.orc not in game.sight().fight.order
    assert game.orc in game.act("fog", mode="lift_all").sight().fight.order


def test_what_cannot_be_split_or_merged_is_refused(game):
    assert game.refused("split_party", creatures=f"{game.ira} {game.bob}") == "someone-must-stay"
    assert game.refused("split_party", creatures=game.orc) == "creature-unknown"
    assert game.refused("skirmish", creatures=game.orc) == "skirmish-needs-party"
    main, there = game.sight().scene_id, split(game)
    assert game.refused("edit_group", group=main, field="secrecy", value="hidden") == "main-group-is-open"
    assert game.refused("merge_groups", group=main, to=main) == "same-group"
    assert game.refused("merge_groups", group="gone", to=main) == "group-gone"
    game.act("time", by=there, span="30d", manner="lodging").act("time", by=there, span="1h")
    assert game.refused("merge_groups", group=there.scene, to=main) == "groups-too-far-apart"


_REGROUPING = ("split_party", "regroup", "merge_groups", "skirmish", "join_fight", "enlist", "edit_group")


def play_one(game, rng):
    """Any offered action of the GM's, in any group. Gives the group, or None if it was refused."""
    viewer = Viewer(gm=True, scene=rng.choice(sorted(game.world.scenes)))
    sight, types = game.sight(viewer), game.ruleset.actions
    pool = [types[name] for name in _REGROUPING] if rng.random() < 0.25 else rng.sample([*types.values()], 12)
    legal = [offer.progress for offer in offers(sight, pool) if not offer.refusal]
    try:
        progress = rng.choice(legal) if legal else None
        while progress and (step := progress.step):
            option = rng.choice(step.open_options) if step.open_options else None
            answer = (
                {**option.also, step.field: option.value}
                if option
                else {step.field: {"number": 2, "cell": "B2"}.get(step.accepts, "2")}
            )
            progress = walk(sight, progress.action_type, {**progress.draft, **answer})
        if progress and progress.action["type"] not in ("remove", "dice"):
            game.act(progress.action["type"], by=viewer, **progress.action)
            return progress.action["type"], sight
    except Refusal:
        pass
    return None


@pytest.mark.parametrize("name", GAMES)
def test_random_play_keeps_the_groups_sound(name):
    play_at_random(name, seed=3, steps=150)


def play_at_random(name, seed, steps):
    game, rng = Game(Party(name).ruleset, seed=seed), random.Random(seed)
    game.arrange(stage_demo)
    splits = 0
    for _ in range(steps):
        before = game.world
        if not (played := play_one(game, rng)):
            continue
        (kind, sight), world = played, game.world
        splits += len(world.scenes) > 1
        assert world.scenes.keys() == world.maps.keys()
        assert not world.scenes[world.settings.scene].hidden
        assert all(r.group in ("", *world.scenes) and key == r.key for key, r in world.records.items())
        for scene_id, scene in world.scenes.items():
            there = {c.id for c in world.creatures.values() if c.scene == scene_id}
            assert there >= {
                *(scene.fight.order if scene.fight else ()),
                *(q.creature for q in scene.questions),
            }
            if (
                scene_id != sight.scene_id
                and kind not in (*_REGROUPING, "date")
                and before.scenes.keys() == world.scenes.keys()
            ):
                assert (
                    scene.but(sits_out="") == before.scenes[scene_id].but(sits_out="")
                    or kind == "finish_quest"
                    or (kind == "rename_map" and scene.off_stage)
                ), kind
        brings_party = sight.scene.off_stage and kind == "load_encounter"
        if sight.scene.hidden and not brings_party and kind not in (*_REGROUPING, "edit_shop", "date"):
            assert all(event.gm_only or not event.group for event in game.events), kind
        if kind in _REGROUPING:
            for hero in (c for c in world.creatures.values() if c.hero):
                seen = game.sight(player(hero.id))
                links = router.links(seen, seen.find(hero.id), "game")
                word([router.page(seen, seen.find(hero.id), link.key) for link in links])
                word(
                    [
                        game.ruleset.hooks(DisplayHooks).sheet(seen, hero),
                        router.page(seen, None, "groups"),
                        router.page(game.sight(GM), None, "groups"),
                    ]
                )
    assert splits > 10


def test_each_group_keeps_the_dice_entered_for_it(game):
    there = split(game, "hidden")
    game.act("dice", by=there, faces="17 18").act("dice", faces="4 5").act("dice", faces="6 7")
    assert "17" not in game.sight(player(game.ira)).world.entered.model_dump_json()
    assert "17" in game.act("roll", by=player(game.bob), expression="d20").said()
    assert "6" in game.act("roll", by=player(game.ira), expression="d20").said()
    merge(game, game.bob, game.ira)
    assert "= 25" in game.act("roll", by=player(game.ira), expression="2d20").said()
    assert game.world.entered.of(game[game.ira].scene) == ()


@pytest.mark.parametrize("comes_later", [True, False])
def test_loot_left_on_the_world_map_is_found_by_another_group(comes_later):
    game = Party("trepet")
    game.arrange(lambda play: play.keep(world_map.unexplored(("...",) * 3, Cell.parse("A1"))))
    there = split(game, "hidden")
    if comes_later:
        game.act("travel", by=there, cell="A2", stretch="whole")
    game.act("loot", item="money", count=7).act("travel", cell="B1", stretch="whole")
    if comes_later:
        assert heaps.lying(game.sight(there)) == []
        game.act("travel", by=there, cell="A1", stretch="whole")
    assert [heap.money for heap in heaps.lying(game.sight(there))] == [7]
    assert heaps.lying(game.act("travel", cell="A1", stretch="whole").sight()) == []


def test_a_hidden_group_that_comes_back_is_not_said_to_split_off(game):
    main = game.sight().scene_id
    game.act("split_party", creatures=game.bob, secrecy="hidden")
    said = game.act("merge_groups", group=game[game.bob].scene, to=main).said()
    assert "Теперь вместе" in said
    assert "Отделяются" not in said
