"""A correction leaves what the right number would have left."""

import random
import re

import pytest

from backend.store.campaign import log
from backend.table.corrections import positions
from backend.table.corrections.numbers import Numbers
from rules.engine.gear import heaps
from rules.engine.language.phrases import Refusal
from rules.engine.referee.referee import Referee
from rules.engine.steps.offers import walk
from rules.trepet.character import body
from tests.backend.club import ANYA, BORIS, GM
from tests.backend.random_play import RandomPlay
from tests.backend.table.test_amending import done, refusal, told, ways
from tests.backend.table.test_damage import unpack
from tests.rules.harness import decide, word
from tests.seeds import SEEDS


async def gathered(club, game):
    await club.gather(game)
    club.ira, club.gleb = club.creature("Ира").id, club.creature("Глеб").id
    return club


@pytest.fixture
async def trepet(club):
    return await gathered(club, "trepet")


@pytest.fixture
async def farlands(club):
    return await gathered(club, "farlands")


@pytest.fixture
async def fight(club):
    await club.start_fight()
    club.ira, club.gleb, club.dummy = (club.creature(name).id for name in ("Ира", "Глеб", "Манекен"))
    return club


async def hurt(club, amount, *dice, **fields):
    return await done(club, GM, "hurt", *dice, amount=amount, **{"creature": club.ira, **fields})


async def correct(club, entry, amount, *dice, **fields):
    return await done(
        club, GM, "amend", *dice, entry=entry, how="correct", amount=amount, reason="sum", **fields
    )


def sight(club):
    return club.campaign.sight(club.campaign.viewer(GM.id))


def torso(club, name="Ира"):
    return body.health(sight(club), club.creature(name), "torso")


def as_released(club):
    """The released version kept a request only for what rolled or struck."""
    with club.db.transaction():
        unpack(club)
        club.db.run("UPDATE entries SET request = NULL WHERE request ->> 'casts' IS NULL")
    club.table.forget(club.campaign_id)


@pytest.mark.parametrize("released", [False, True])
async def test_a_wound_is_corrected_up_and_down_with_its_extra_loss(trepet, released):
    entry = await hurt(trepet, 1)
    if released:
        as_released(trepet)
    await correct(trepet, entry, 6, 1)
    assert torso(trepet) == 1
    await correct(trepet, entry, 1)
    assert torso(trepet) == 9


@pytest.mark.parametrize("released", [False, True])
async def test_seven_corrected_to_six_is_a_direct_six(trepet, released):
    entry = await hurt(trepet, 7, 1)
    if released:
        as_released(trepet)
    await correct(trepet, entry, 6)
    assert torso(trepet) == 1


async def test_a_faint_goes_with_its_blow_and_comes_back_with_the_same_die(trepet):
    entry = await hurt(trepet, 7, 6)
    assert trepet.creature("Ира").life == "unconscious"
    await correct(trepet, entry, 1)
    assert (torso(trepet), trepet.creature("Ира").life) == (9, "awake")
    trepet.chance.random = None
    await correct(trepet, entry, 6)
    assert (torso(trepet), trepet.creature("Ира").life) == (1, "unconscious")


async def test_a_die_that_a_correction_has_rolled_is_told_and_never_rolled_again(trepet):
    entry = await hurt(trepet, 1)
    await correct(trepet, entry, 6, 5)
    assert "на д6 — 5" in await told(trepet)
    await trepet.restart()
    trepet.chance.random = None
    for amount, life in ((2, "awake"), (7, "unconscious")):
        await correct(trepet, entry, amount)
        assert trepet.creature("Ира").life == life


@pytest.mark.parametrize("released", [False, True])
async def test_a_fall_goes_with_its_blow_and_a_later_gift_stays(farlands, released):
    whole = farlands.creature("Ира").health
    entry = await hurt(farlands, whole)
    await farlands.say(GM, "/give Ира мяч")
    if released:
        as_released(farlands)
    await correct(farlands, entry, 1)
    ira = farlands.creature("Ира")
    assert (ira.health, ira.statuses, ira.items[-1].name.ru) == (whole - 1, (), "мяч")


@pytest.mark.parametrize("released", [False, True])
async def test_later_wounds_fall_on_the_corrected_body(trepet, released):
    first = await hurt(trepet, 1)
    await hurt(trepet, 1)
    if released:
        as_released(trepet)
    await correct(trepet, first, 2)
    assert torso(trepet) == 6, "the second blow now makes a bruise, which costs one more"


async def test_two_blows_are_corrected_in_either_order(trepet):
    first, second = await hurt(trepet, 4), await hurt(trepet, 1)
    await correct(trepet, first, 1)
    await correct(trepet, second, 2)
    assert torso(trepet) == 6
    await correct(trepet, first, 0)
    assert torso(trepet) == 8


@pytest.mark.parametrize("released", [False, True])
async def test_the_number_that_the_gm_named_goes_through_armour_again(trepet, released):
    await done(trepet, GM, "set", creature=trepet.ira, field="armour_torso", value=2)
    entry = await hurt(trepet, 1)
    if released:
        as_released(trepet)
    await correct(trepet, entry, 4)
    assert torso(trepet) == 8


@pytest.mark.parametrize("released", [False, True])
async def test_a_number_that_several_shared_is_corrected_for_all_or_for_one(trepet, released):
    entry = await done(trepet, GM, "each", action="hurt", creatures=f"{trepet.ira} {trepet.gleb}", amount=4)
    if released:
        as_released(trepet)
    await correct(trepet, entry, 1)
    assert (torso(trepet), torso(trepet, "Глеб")) == (9, 9)
    await correct(trepet, entry, 3, number=f"{trepet.gleb}:torso")
    assert (torso(trepet), torso(trepet, "Глеб")) == (9, 6)


async def test_a_blast_that_no_longer_kills_reaches_every_part(trepet):
    entry = await hurt(trepet, 30, part="all")
    await correct(trepet, entry, 1)
    ira = trepet.creature("Ира")
    assert (ira.life, ira.wounds) == ("awake", dict.fromkeys(body.body_of(sight(trepet), ira).parts, 1))


@pytest.mark.parametrize(("game", "verdict"), [("trepet", "confirm"), ("farlands", "dies")])
async def test_a_death_that_the_gm_confirmed_goes_with_its_blow(club, game, verdict):
    await gathered(club, game)
    if game == "trepet":
        await done(club, GM, "option", option="mercy", value=False)
    entry = await hurt(club, 90)
    await done(club, GM, "answer", question=sight(club).scene.questions[0].id, answer=verdict)
    await correct(club, entry, 1)
    assert not sight(club).ruleset.is_out(club.creature("Ира"))
    assert (club.creature("Ира").statuses, sight(club).scene.questions) == ((), ())


@pytest.mark.parametrize("released", [False, True])
async def test_a_turn_lost_to_a_wrong_fall_comes_back(fight, released):
    entry = await hurt(fight, fight.creature("Ира").health)
    assert sight(fight).current.id == fight.gleb
    if released:
        as_released(fight)
    await correct(fight, entry, 1)
    assert sight(fight).current.id == fight.ira
    assert "Сейчас ходит Ира" in await told(fight)
    await fight.act(ANYA, "end")


async def test_a_turn_that_others_have_played_on_from_stays_gone(fight):
    whole = fight.creature("Ира").health
    entry = await hurt(fight, whole)
    await done(fight, BORIS, "move", cell="H6")
    await correct(fight, entry, 1)
    assert (sight(fight).current.id, fight.creature("Глеб").cell.label) == (fight.gleb, "H6")
    assert (fight.creature("Ира").health, fight.creature("Ира").statuses) == (whole - 1, ())


async def test_a_skipped_turn_is_given_back_and_the_wrong_ones_buttons_go_stale(fight):
    entry = await hurt(fight, fight.creature("Глеб").health, creature=fight.gleb)
    await done(fight, ANYA, "end")
    wrong = sight(fight).fight.turn
    await correct(fight, entry, 1)
    assert sight(fight).current.id == fight.gleb
    assert await refusal(fight, GM, "end", turn=wrong) == "turn-passed"


async def test_a_fight_that_a_wrong_blow_ended_goes_on(fight):
    entry = await hurt(fight, 500, creature=fight.dummy)
    await fight.say(GM, "/give Ира мяч")
    await correct(fight, entry, 2)
    assert sight(fight).current.id == fight.ira
    assert "Бой продолжается" in await told(fight)


async def test_an_attacks_damage_takes_its_bleeding_and_pain_shock_along(fight):
    await fight.act(GM, "set", creature=fight.ira, field="attack", value=30)
    whole = fight.creature("Манекен").health
    entry = await done(fight, ANYA, "attack", 20, 2, 2, 2, 12, target=fight.dummy, aim="torso")
    assert fight.creature("Манекен").status("bleeding")
    await correct(fight, entry, 0)
    assert (fight.creature("Манекен").health, fight.creature("Манекен").statuses) == (whole, ())
    await correct(fight, entry, whole // 2 + 1, 1)
    assert "Болевой шок" in await told(fight)
    assert fight.creature("Манекен").status("bleeding")


async def test_a_later_hit_stays_the_hit_that_it_was(fight):
    await fight.act(GM, "set", creature=fight.dummy, field="max_health", value=200)
    entry = await hurt(fight, fight.creature("Ира").health - 1, 20)
    await done(fight, ANYA, "attack", 12, target=fight.dummy)
    struck = fight.creature("Манекен").health
    await correct(fight, entry, 1)
    assert fight.creature("Манекен").health == struck


async def test_a_payment_is_corrected_in_both_purses(farlands):
    await farlands.act(GM, "set", creature=farlands.ira, field="money", value=20)
    await farlands.act(GM, "set", creature=farlands.gleb, field="money", value=0)
    entry = await done(farlands, ANYA, "pay", to=farlands.gleb, amount=10)
    await correct(farlands, entry, 4, number=f"{farlands.ira}:money")
    assert (farlands.creature("Ира").money, farlands.creature("Глеб").money) == (16, 4)


@pytest.mark.parametrize("released", [False, True])
async def test_a_value_that_was_set_is_set_again(farlands, released):
    whole = farlands.creature("Ира").health
    entry = await done(farlands, GM, "set", creature=farlands.ira, field="health", value=0)
    if released:
        as_released(farlands)
    await correct(farlands, entry, 2)
    assert (farlands.creature("Ира").health, farlands.creature("Ира").statuses) == (whole - 2, ())


async def prompt(club, entry, person=GM, **fields):
    draft = {"type": "amend", "entry": entry, "how": "correct", **fields}
    step = (await club.request(person, "POST", "/choices", json={"draft": draft}))[1]["step"]
    return step["field"], step["prompt"]


async def revalue(club, entry, value, **fields):
    return await done(club, GM, "amend", entry=entry, how="correct", value=value, reason="sum", **fields)


async def test_a_set_is_corrected_by_its_value_on_either_side_of_the_old_one(farlands):
    await farlands.act(GM, "set", creature=farlands.ira, field="vitality", value=2)
    entry = await done(farlands, GM, "set", creature=farlands.ira, field="vitality", value=8)
    assert await prompt(farlands, entry) == ("value", "В записи «Живучесть» — 8. Какое значение верное?")
    for was, value in ((8, 1), (1, 3)):
        await revalue(farlands, entry, value)
        assert farlands.creature("Ира").parameters["vitality"] == value
        assert f"Ира: Живучесть, значение {was} → {value}" in await told(farlands)
    fields = {"entry": entry, "how": "correct", "reason": "sum"}
    assert await refusal(farlands, GM, "amend", value=3, **fields) == "nothing-changes"
    assert await refusal(farlands, GM, "amend", value=5000, **fields) == "number-outside"


def pieces(club, name, key):
    return sum(item.count for item in club.creature(name).items if item.key == key)


async def test_a_gifts_count_is_corrected_unless_the_things_are_gone(farlands):
    entry = await done(farlands, GM, "give", creature=farlands.ira, item="arrows", count=30)
    await farlands.say(ANYA, "/hand Глебу 2 стрелы")
    await correct(farlands, entry, 3)
    assert (pieces(farlands, "Ира", "arrows"), pieces(farlands, "Глеб", "arrows")) == (1, 2)
    assert "Количество 30 → 3" in await told(farlands)
    fields = {"entry": entry, "how": "correct", "reason": "sum"}
    assert await refusal(farlands, GM, "amend", amount=1, **fields) == "correction-outdated"


async def test_the_count_of_a_gift_to_an_enemy_stays_the_gms(fight):
    await correct(fight, await done(fight, GM, "give", creature=fight.dummy, item="arrows", count=30), 7)
    assert pieces(fight, "Манекен", "arrows") == 7
    assert ("30" in await told(fight, ANYA), "30 → 7" in await told(fight, GM)) == (False, True)


async def test_loot_and_a_statuss_rounds_are_corrected(farlands):
    await correct(farlands, await done(farlands, GM, "loot", item="money", count=100), 10)
    assert heaps.loot(sight(farlands)).money == 10
    entry = await done(farlands, GM, "status", creature=farlands.ira, status="frightened", rounds=20)
    await correct(farlands, entry, 2, number="rounds")
    assert farlands.creature("Ира").status("frightened").turns == 2


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_days_that_should_have_been_hours_starve_nobody(club, game):
    await gathered(club, game)
    start = sight(club).scene.clock
    entry = await done(club, GM, "time", span="12d", until="end")
    assert sight(club).ruleset.is_out(club.creature("Ира"))
    await revalue(club, entry, "9ч", number="span")
    assert (sight(club).scene.clock - start, sight(club).scene.questions) == (9 * 60, ())
    assert not sight(club).ruleset.is_out(club.creature("Ира"))
    assert "Сейчас: День 1, 17:00" in await told(club)


async def test_a_correction_tells_no_health_that_a_starved_body_cannot_hold(farlands):
    entry = await done(farlands, GM, "time", span="9d", until="end")
    await correct(farlands, entry, 1, number=f"{farlands.ira}:health")
    assert farlands.creature("Ира").health == 0
    assert (await told(farlands)).splitlines()[-1] == "✏️ Ира, как и прежде: ОЗ 0"


async def test_a_named_span_is_no_number(farlands):
    assert "correct" not in await ways(farlands, await done(farlands, GM, "time", span="night"))


async def test_a_corrected_blow_shows_its_new_sum_under_its_own_victims_line(trepet):
    await trepet.act(GM, "set", creature=trepet.gleb, field="armour_torso", value=1)
    both = f"{trepet.ira} {trepet.gleb}"
    entry = await done(trepet, GM, "each", action="hurt", creatures=both, amount=2)
    number = f"{trepet.gleb}:torso"
    assert await prompt(trepet, entry, number=number) == ("amount", "В записи 2. Какое число верное?")
    await correct(trepet, entry, 6, number=number)
    assert (await told(trepet, ANYA)).splitlines()[1:5] == [
        "К записи: 💥 Глеб · Торс: урон 1 = 2 − 1 броня",
        "Глеб: Торс, урон 2 → 6",
        "💥 Глеб · Торс: урон 5 = 6 − 1 броня",
        "🩸 Глеб: Торс 3/10, Перелом, ещё −2 ОР за тяжесть раны, Боль 7",
    ]


async def test_a_secret_correction_reaches_only_those_whose_part_it_changes(trepet):
    for player in (ANYA, BORIS):
        await trepet.whisper(player, "/start")
    both = f"{trepet.ira} {trepet.gleb}"
    entry = await done(trepet, GM, "each", action="hurt", creatures=both, amount=2, secret=True)
    heard = (await trepet.get(ANYA, "/log"))["entries"]
    await correct(trepet, entry, 1, number=f"{trepet.gleb}:torso")
    assert (await trepet.get(ANYA, "/log"))["entries"] == heard
    await correct(trepet, entry, 0, number="all")
    for player, own, other in ((ANYA, "Ира", "Глеб"), (BORIS, "Глеб", "Ира")):
        lines = (await told(trepet, player)).splitlines()
        assert own in lines[1]
        assert lines[2].endswith("2 → 0")
        assert other not in "".join(lines)


async def test_a_player_is_written_a_corrections_reason_and_its_result_once(trepet):
    entry = await hurt(trepet, 1)
    await trepet.whisper(ANYA, "/start")
    before = trepet.texts(ANYA.id)
    await correct(trepet, entry, 2)
    news = trepet.said_since(before, ANYA.id)
    assert (news.count("Торс 9 → 8"), news.count("Поправка мастера")) == (1, 1)


async def test_a_faint_is_not_written_as_the_end_of_a_fracture(trepet):
    await hurt(trepet, 5)
    await trepet.whisper(ANYA, "/start")
    await hurt(trepet, 1, 6)
    assert trepet.creature("Ира").life == "unconscious"
    summary = trepet.bot_messages(ANYA.id)[-1].text.splitlines()[-1]
    assert ("−" in summary, summary.count("без сознания")) == (False, 1)


async def test_a_known_defence_is_no_status_that_comes_and_goes(fight):
    await fight.act(GM, "set", creature=fight.ira, field="attack", value=30)
    await done(fight, ANYA, "attack", 15, *[1] * 3, target=fight.dummy)
    left = fight.creature("Манекен").health
    await correct(fight, await hurt(fight, left - 1, 20, creature=fight.dummy), 1)
    assert re.search(r"· КЗ \d+ → КЗ \d+ · − Ранен$", await told(fight, ANYA))


async def test_a_correction_by_the_released_version_is_corrected_again(trepet):
    entry = await hurt(trepet, 1)
    as_released(trepet)
    wrong = await done(trepet, GM, "set", creature=trepet.ira, field="torso", value=2)
    due = trepet.creature("Ира").but(wounds={"torso": 6}).model_dump_json()
    request = f'{{"amends": "{entry}", "after": {{"creature:{trepet.ira}": {due}}}}}'
    with trepet.db.transaction():
        trepet.db.run("UPDATE entries SET action = 'amend', request = ? WHERE id = ?", request, wrong)
    assert (
        await refusal(trepet, GM, "amend", entry=entry, how="correct", amount=6, reason="x")
        == "nothing-changes"
    )
    await correct(trepet, entry, 1)
    assert torso(trepet) == 9


async def test_a_correction_says_the_number_and_what_is_left(farlands):
    await farlands.say(GM, "/npc Волк")
    wolf = farlands.creature("Волк")
    await correct(farlands, await hurt(farlands, 3, creature=wolf.id), 5)
    heard = (await told(farlands)).splitlines()
    assert heard[2:] == ["Волк: ОЗ, урон 3 → 5", "✏️ Теперь Волк: раны"]
    assert f"ОЗ {wolf.health - 3} → {wolf.health - 5}" in await told(farlands, GM)


async def test_a_secret_wound_is_corrected_for_its_own_player(trepet):
    for player in (ANYA, BORIS):
        await trepet.whisper(player, "/start")
    both = f"{trepet.ira} {trepet.gleb}"
    entry = await done(trepet, GM, "each", action="hurt", creatures=both, amount=2, secret=True)
    before = trepet.texts()
    await correct(trepet, entry, 1, number=f"{trepet.gleb}:torso")
    assert ("2 → 1" in await told(trepet, BORIS), "Глеб" in await told(trepet, ANYA)) == (True, False)
    assert "Ира" not in await told(trepet, BORIS)
    assert trepet.said_since(before) == ""


async def test_an_improvised_blow_is_corrected_for_one_of_its_victims(fight):
    whole = fight.creature("Глеб").health
    outcome = {
        "1": "hurt",
        "1.target": "several",
        "1.targets": f"{fight.gleb} {fight.dummy}",
        "1.amount": str(whole),
    }
    entry = await done(fight, GM, "improvise", words="обвал", cost="free", outcome=outcome)
    dummy = fight.creature("Манекен")
    await correct(fight, entry, 1, number=f"{fight.gleb}:health")
    gleb = fight.creature("Глеб")
    assert (gleb.health, gleb.statuses, fight.creature("Манекен")) == (whole - 1, (), dummy)


async def test_what_a_blow_knocked_out_of_the_hands_is_back_in_them(fight):
    await fight.say(GM, "/npc Разбойник")
    bandit = fight.creature("Разбойник")
    await fight.act(GM, "place", creature=bandit.id, cell="D6")
    await fight.act(GM, "set", creature=bandit.id, field="total_fortitude", value="=-30")
    await fight.act(GM, "set", creature=bandit.id, field="absorption", value=0)
    await fight.act(GM, "set", creature=fight.ira, field="attack", value=30)
    entry = await done(fight, ANYA, "attack", 15, 3, target=bandit.id, aim="arm")
    await done(fight, ANYA, "end")
    assert (fight.creature("Разбойник").held, len(sight(fight).fight.piles)) == ([], 1)
    await done(fight, GM, "amend", entry=entry, how="tier", tier="miss", reason="call")
    assert (fight.creature("Разбойник").held, sight(fight).fight.piles) == (bandit.held, ())


async def test_the_gm_is_answered_in_private_and_the_group_is_told(farlands):
    await farlands.whisper(GM, "/hurt Ира 3")
    await farlands.whisper(GM, "/log")
    listing, before = farlands.bot_messages(GM.id)[-1], farlands.texts()
    await farlands.press(GM, listing.buttons[-1][-1], listing)
    for text in ("Исправить число", "−5", "Ошибка"):
        button = next(b for b in farlands.buttons(GM.id) if text in b.text)
        await farlands.press(GM, button, farlands.keyboard(GM.id))
    assert "урон 3 → 5" in farlands.bot_messages(GM.id)[-1].text
    assert "урон 3 → 5" in farlands.said_since(before)


async def test_a_crisis_goes_with_the_rise_of_a_state_that_brought_it(trepet):
    await done(trepet, GM, "set", creature=trepet.ira, field="breath", value=5)
    both = f"{trepet.ira} {trepet.gleb}"
    entry = await done(trepet, GM, "each", action="set", creatures=both, field="breath", value="+5")
    assert trepet.creature("Ира").life == "unconscious"
    await correct(trepet, entry, 1, number=f"{trepet.ira}:breath")
    assert (trepet.creature("Ира").states["breath"], trepet.creature("Ира").life) == (6, "awake")


async def lines_of(club, person, entry):
    return next(each["lines"] for each in (await club.get(person, "/log"))["entries"] if each["id"] == entry)


async def test_the_corrected_entry_says_so_until_the_correction_is_undone(farlands):
    entry = await hurt(farlands, 3)
    await correct(farlands, entry, 5)
    assert (await lines_of(farlands, ANYA, entry))[-1] == "✏️ Исправлено: Ира: ОЗ, урон 3 → 5"
    assert (await lines_of(farlands, BORIS, entry))[-1] == "✏️ Corrected: Ира: HP, damage 3 → 5"
    assert "Исправлено: Ира: ОЗ, урон 3 → 5" in await farlands.say(ANYA, "/log")
    await done(farlands, GM, "undo")
    assert len(await lines_of(farlands, ANYA, entry)) == 1


async def test_a_correction_goes_with_a_later_entry_that_it_worked_through(farlands):
    entry = await hurt(farlands, 3)
    healing = await done(farlands, GM, "heal", creature=farlands.ira, amount=9)
    await correct(farlands, entry, 2)
    assert f"Ира, как и прежде: ОЗ {farlands.creature('Ира').health}" in await told(farlands)
    assert await refusal(farlands, GM, "undo", entry=healing) == "undo-takes-later"


async def test_one_who_should_never_have_fallen_gives_way_to_whoever_stands_there(fight):
    entry = await hurt(fight, 500, creature=fight.dummy)
    await done(fight, GM, "place", creature=fight.gleb, cell="F5")
    await correct(fight, entry, 1)
    assert fight.creature("Манекен").cell.distance(fight.creature("Глеб").cell) == 1
    await correct(fight, entry, 500)
    assert [fight.creature(name).cell.label for name in ("Манекен", "Глеб")] == ["F5", "F5"]


async def test_one_who_should_have_fallen_keeps_the_turn_that_they_have_played(fight):
    entry = await hurt(fight, 1, creature=fight.gleb)
    await done(fight, ANYA, "end")
    await done(fight, BORIS, "move", cell="H6")
    await correct(fight, entry, fight.creature("Глеб").health + 1)
    gleb = fight.creature("Глеб")
    assert (gleb.health, gleb.cell.label, sight(fight).current.id) == (0, "H6", fight.dummy)


class Loaded:
    """Every die of a size shows the same face, so that two worlds have the same dice whatever they roll."""

    def __init__(self, ids, rng):
        self.new_id, self.faces, self.rng = ids, {}, rng

    def roll(self, faces):
        return self.faces.setdefault(faces, self.rng.randint(1, faces))


def choose(rng, club, victim):
    """The GM's blow or healing, mostly to the victim, or the next move of the fight."""
    seen, campaign = sight(club), club.campaign
    living = [c.id for c in seen.creatures if not seen.ruleset.is_dead(c)]
    who = victim if rng.random() < 0.7 else rng.choice(living)
    part = "torso" if seen.ruleset.name == "trepet" else "health"
    if rng.random() < 0.55 or not seen.in_fight:
        size = rng.choice([1, 1, 2, 3, 4, 6, 7, 9, 14, 17, 30])
        return rng.choice(
            [
                *[{"type": "hurt", "creature": who, "amount": size}] * 3,
                {"type": "heal", "creature": who, "amount": size},
                {"type": "set", "creature": who, "field": part, "value": f"-{size}"},
                {"type": "each", "action": "hurt", "creatures": " ".join(living[:3]), "amount": size},
                {"type": "set", "creature": who, "field": "money", "value": f"+{size}"},
            ]
        )
    legal = [o.progress for o in campaign.offers(seen.viewer, "main", "question") if not o.refusal]
    legal = [p for p in legal if p.action_type.by_the_book] or [
        walk(seen, campaign.action_type("endfight"), {})
    ]
    progress = rng.choices(legal, [1 + 5 * (p.action["type"] == "attack") for p in legal])[0]
    while step := progress.step:
        options = [o for o in step.open_options if not o.unlisted]
        option = rng.choice([o for o in options if o.featured] or options)
        progress = walk(
            seen, progress.action_type, {**progress.draft, **option.also, step.field: option.value}
        )
    return {name: value for name, value in progress.action.items() if name != "turn"}


def play_on(rng, club, victim, count):
    """Gives each change that was not refused, with its action."""
    played = []
    for _ in range(count):
        try:
            action = choose(rng, club, victim)
            played.append((action, club.table.act(club.campaign, GM.id, action)))
        except Refusal:
            continue
    return played


def amend(club, entry, **fields):
    change = club.table.act(
        club.campaign, GM.id, {"type": "amend", "entry": entry, "reason": "sum", **fields}
    )
    word([event.phrase for event in change.entry.events])


def refused(club, entry, **fields):
    """The code of its refusal, if it is refused."""
    try:
        amend(club, entry, **fields)
    except Refusal as refusal:
        return refusal.code
    return None


async def demo(club, game):
    await club.say(GM, f"/newgame {game} demo")
    club.table.before_commit.clear()
    if not sight(club).in_fight:
        club.table.act(club.campaign, GM.id, {"type": "fight"})
    return club.campaign


def rewind(club, played):
    amend(club, played, how="rollback", dice="keep")
    club.table.act(club.campaign, GM.id, {"type": "dice", "faces": "off"})


def is_like(direct, change, touched):
    """It was the same creature's action in both worlds, landed alike, and did the same to bystanders."""
    world, name = direct.world, direct.scene_id
    real = change.after.world
    others = (key for key in real.creatures if key not in touched)
    running = direct.ruleset.hooks(Referee).running_attributes
    return positions.position(world, name) == positions.position(real, name) and all(
        getattr(world.creatures[key], field) == getattr(real.creatures[key], field)
        for key in others
        for field in (*running, "cell")
    )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_a_corrected_number_equals_the_direct_one(club, game, seed):
    campaign, rng, compared = await demo(club, game), random.Random(seed), 0
    viewer = campaign.viewer(GM.id)
    # Many rounds have nothing to compare, so they go on until there has been enough.
    for number in range(150):
        if number >= 30 and compared > 20:
            break
        club.table.chance = Loaded(club.chance.new_id, rng)
        victim = rng.choice(sight(club).creatures).id
        played = play_on(rng, club, victim, rng.randint(1, 7))
        typed = [n for n, (action, _) in enumerate(played) if action["type"] in ("hurt", "heal", "each")]
        actions = [action for action, _ in played]
        for place in rng.choices(typed, k=3) if typed else ():
            size = rng.choice([n for n in (1, 2, 3, 5, 6, 8, 13, 18, 40) if n != actions[place]["amount"]])
            actions[place] = {**actions[place], "amount": size}
            if code := refused(club, played[place][1].entry.id, how="correct", amount=size):
                assert code in ("question-first", "amend-no-numbers")
                break
            direct = directly(
                club.campaign, viewer, club.table.chance, actions, [change for _, change in played]
            )
            if direct is None:
                break
            assert differences(direct, club.campaign.world) == {}, actions
            compared += 1
        if played and (rng.random() < 0.7 or not sight(club).in_fight):
            rewind(club, played[0][1].entry.id)
    assert compared > 20


def differences(due, world):
    """By entity and field. Two worlds give different ids to the records and piles that they make."""

    def nameless(scene):
        piles = getattr(scene.fight, "piles", ())
        return scene.but(fight=scene.fight.but(piles=tuple(p.but(id="") for p in piles))) if piles else scene

    def fields(each):
        records = sorted((record.but(id="") for record in each.records.values()), key=str)
        scenes = {name: nameless(scene) for name, scene in each.scenes.items()}
        entities = each.but(
            scenes=scenes, records={f"record:{n}": r for n, r in enumerate(records)}
        ).entities()
        return {(key, name): value for key, entity in entities for name, value in entity}

    old, new = fields(positions.aligned(due, world, str)), fields(world)
    return {key: (old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)}


def directly(campaign, viewer, chance, actions, changes):
    """The world after these actions. None if play could not have gone on there as it did at the table."""
    world = changes[0].before.world
    for action, change in zip(actions, changes, strict=True):
        real, name = change.before.world, world.settings.scene
        is_fights = action["type"] not in ("hurt", "heal", "each", "set")
        is_paced = positions.position(real, name) != positions.position(change.after.world, name)
        if (is_fights or is_paced) and positions.position(world, name) != positions.position(real, name):
            return None
        world = positions.aligned(world, real, chance.new_id)
        try:
            play = decide(campaign.ruleset, world, viewer, campaign.read_action(action), chance)
        except Refusal:
            return None
        first = campaign.recall(change.entry.id).kept.request
        tiers = [
            [cast.tier for cast in casts if cast.tier] for casts in (play.rolls, first.rolls if first else ())
        ]
        alike = {key for key, creature in real.creatures.items() if world.creatures[key] == creature}
        if is_fights and (tiers[0] != tiers[1] or not is_like(play, change, real.creatures.keys() - alike)):
            return None
        # A walk past one who lay fallen has provoked nothing, and that stays.
        walked = change.after.world.creatures
        if action["type"] == "move" and any(play.world.creatures[key] != walked[key] for key in alike):
            return None
        world = play.world
    return world


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_a_correction_and_its_reverse_leave_everything_as_it_was(club, game, seed):
    await demo(club, game)
    rng, compared = random.Random(seed), 0
    for _ in range(25):
        played = play_on(rng, club, rng.choice(sight(club).creatures).id, rng.randint(1, 9))
        for _, change in rng.sample(played, min(3, len(played))):
            entry, world = change.entry.id, club.campaign.world
            past = club.campaign.recall(entry)
            if blows := [(n, cast.tier) for n, cast in enumerate(past.request.casts) if cast.tier]:
                cast, tier = rng.choice(blows)
                other = rng.choice([each for each in past.ruleset.hooks(Referee).tiers if each != tier])
                there, back = ({"how": "tier", "cast": cast, "tier": each} for each in (other, tier))
            elif numbers := Numbers(sight(club), past).known():
                number = rng.choice(numbers)
                other = rng.choice([n for n in (0, 1, 4, 7, 12, 40) if n != number.size])
                there, back = (
                    {"how": "correct", "number": number.key, "amount": n} for n in (other, number.size)
                )
            else:
                continue
            if code := refused(club, entry, **there):
                assert code in ("question-first", "correction-outdated")
                continue
            amend(club, entry, **back)
            assert differences(world, club.campaign.world) == {}, (there, change.action)
            compared += 1
        if played and (rng.random() < 0.6 or not sight(club).in_fight):
            rewind(club, played[0][1].entry.id)
    assert compared > 20


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_any_number_of_any_action_is_corrected_and_back_or_refused(club, game, seed):
    people, compared = RandomPlay(club, seed), 0
    await people.open(game)
    # Few random actions have a number, so play goes on until there have been enough.
    for stretch in range(60):
        if stretch >= 8 and compared >= 3:
            break
        for _ in range(12):
            await people.step()
        for kept in list(log.undoable(club.db, club.campaign.row, 12)):
            past, world = club.campaign.recall(kept.entry.id), club.campaign.world
            numbers = [] if past.is_correction else Numbers(sight(club), past).known()
            for number in numbers[:2]:
                fields = {"how": "correct", "number": number.key}
                if not refused(club, kept.entry.id, amount=number.size // 2, **fields):
                    amend(club, kept.entry.id, amount=number.size, **fields)
                    assert differences(world, club.campaign.world) == {}, (kept.entry.action, number.key)
                    compared += 1
    assert compared >= 3
