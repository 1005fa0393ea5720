import json
import random

import pytest

from rules.engine.language.phrases import Refusal
from rules.engine.steps.offers import walk
from tests.backend.club import ANYA, BORIS, GM
from tests.rules.harness import word


async def newest(club, person=GM):
    return (await club.get(person, "/log"))["entries"][0]


async def told(club, person=ANYA):
    return "\n".join((await newest(club, person))["lines"])


async def refusal(club, person, kind, **fields):
    before = club.campaign.world, club.log_length()
    status, body = await club.post(person, {"type": kind, **fields})
    assert status >= 400
    assert (club.campaign.world, club.log_length()) == before
    return body["error"]["code"]


async def done(club, person, kind, *dice, **fields):
    club.chance.script.extend(dice)
    await club.act(person, kind, **fields)
    assert not club.chance.script
    return (await newest(club))["id"]


async def ways(club, entry):
    _, choice = await club.request(GM, "POST", "/choices", json={"draft": {"type": "amend", "entry": entry}})
    return {option["value"]: option.get("refusal") for option in choice["step"]["options"]}


@pytest.fixture
async def fight(club):
    await club.start_fight()
    club.ira, club.gleb, club.dummy = (club.creature(name).id for name in ("Ира", "Глеб", "Манекен"))
    await club.act(GM, "set", creature=club.dummy, field="max_health", value=200)
    await club.act(GM, "set", creature=club.dummy, field="defence", value=10)
    await club.act(GM, "set", creature=club.ira, field="attack", value=0)
    return club


def health(club):
    return club.creature("Манекен").health


async def test_a_number_is_corrected_with_a_reason_and_later_actions_stay(fight):
    entry = await done(fight, GM, "hurt", creature=fight.dummy, amount=7)
    await done(fight, GM, "hurt", creature=fight.dummy, amount=2)
    await done(fight, ANYA, "end")
    await done(fight, GM, "amend", entry=entry, how="correct", amount=4, reason="забыл про броню")
    assert (health(fight), fight.campaign.sight(fight.campaign.viewer(GM.id)).current.id) == (194, fight.gleb)
    assert "забыл про броню" in await told(fight)
    assert "урон 7 → 4" in await told(fight)
    assert "194" not in await told(fight)
    assert "ОЗ 191 → 194" in await told(fight, GM)
    await fight.restart()
    assert (
        await refusal(fight, GM, "amend", entry=entry, how="correct", amount=4, reason="x")
        == "nothing-changes"
    )
    await done(fight, GM, "amend", entry=entry, how="cancel", reason="rule")
    assert health(fight) == 198
    assert await refusal(fight, GM, "amend", entry=entry, how="cancel", reason="x") == "amend-is-correction"
    await done(fight, GM, "undo")
    assert health(fight) == 194


async def test_a_tier_changes_with_the_same_dice_after_play_has_gone_on(fight):
    entry = await done(fight, ANYA, "attack", 2, target=fight.dummy)
    await done(fight, ANYA, "end")
    await done(fight, GM, "hurt", creature=fight.dummy, amount=10)
    await done(fight, GM, "amend", entry=entry, how="tier", tier="full", reason="call")
    damage = 190 - health(fight)
    assert damage > 0
    assert "Промах → Полный" in await told(fight)
    assert "2 (d20)" in await told(fight)
    fight.chance.random = None
    await done(fight, GM, "amend", entry=entry, how="tier", tier="superb", reason="call")
    assert health(fight) == 190 - 2 * damage
    await done(fight, GM, "amend", entry=entry, how="tier", tier="miss", reason="call")
    assert health(fight) == 190


async def test_a_bonus_is_added_to_a_roll_already_made(fight):
    entry = await done(fight, ANYA, "check", 5, check="athletics", difficulty=18)
    assert "провал" in (await told(fight)).lower()
    await done(fight, GM, "amend", entry=entry, how="bonus", amount=15, name="верёвка")
    assert "+ 15 верёвка" in await told(fight)
    assert "успех" in (await told(fight)).lower()


async def test_overruling_the_last_blow_of_a_fight_brings_the_fight_back(fight):
    await fight.act(GM, "set", creature=fight.dummy, field="health", value=1)
    entry = await done(fight, ANYA, "attack", 19, target=fight.dummy)
    assert not (await fight.get(GM))["fight"]
    await done(fight, GM, "amend", entry=entry, how="tier", tier="miss", reason="call")
    assert (await fight.get(GM))["fight"]
    assert health(fight) == 1


async def test_a_tier_that_kills_ends_a_fight_that_has_gone_on(fight):
    await fight.act(GM, "set", creature=fight.dummy, field="health", value=1)
    entry = await done(fight, ANYA, "attack", 2, target=fight.dummy)
    await done(fight, ANYA, "end")
    await done(fight, GM, "amend", entry=entry, how="tier", tier="full", reason="call")
    assert (health(fight), (await fight.get(GM))["fight"]) == (0, None)


async def test_a_creature_that_the_mistake_killed_lives_again(club):
    await club.gather()
    await club.say(GM, "/npc Волк")
    wolf = club.creature("Волк")
    entry = await done(club, GM, "hurt", creature=wolf.id, amount=300)
    await club.say(GM, "/give Ира мяч")
    assert club.creature("Волк").dead
    await done(club, GM, "amend", entry=entry, how="correct", amount=3, reason="sum")
    assert (club.creature("Волк").dead, club.creature("Волк").health) == (False, wolf.health - 3)


async def test_a_bonus_turns_a_failed_improvisation_into_its_success(fight):
    outcome = {"1": "hurt", "1.target": fight.dummy, "1.amount": "5", "2": "failure"}
    outcome |= {"3": "status", "3.target": fight.ira, "3.status": "prone"}
    terms = {"words": "прыжок", "cost": "main", "check": "athletics", "difficulty": 18, "outcome": outcome}
    entry = await done(fight, GM, "improvise", 3, **terms)
    await done(fight, ANYA, "end")
    assert fight.creature("Ира").status("prone")
    await done(fight, GM, "amend", entry=entry, how="bonus", amount=20)
    assert (health(fight), fight.creature("Ира").status("prone")) == (195, None)


async def test_a_rollback_takes_no_more_than_its_preview_showed(fight):
    entry = await done(fight, ANYA, "attack", 2, target=fight.dummy)
    draft = {"type": "amend", "entry": entry, "how": "rollback"}
    keep = (await fight.request(GM, "POST", "/choices", json={"draft": draft}))[1]["step"]["options"][0]
    await done(fight, ANYA, "end")
    confirmed = {"entry": entry, "how": "rollback", "dice": "keep", **keep["also"]}
    assert await refusal(fight, GM, "amend", **confirmed) == "preview-outdated"


async def test_a_roll_made_since_a_preview_outdates_it_too(fight):
    entry = await done(fight, ANYA, "attack", 2, target=fight.dummy)
    draft = {"type": "amend", "entry": entry, "how": "rollback"}
    keep = (await fight.request(GM, "POST", "/choices", json={"draft": draft}))[1]["step"]["options"][0]
    await done(fight, BORIS, "roll", 77, expression="1d100")
    confirmed = {"entry": entry, "how": "rollback", "dice": "keep", **keep["also"]}
    assert await refusal(fight, GM, "amend", **confirmed) == "preview-outdated"


async def test_a_roll_is_undone_only_once(fight):
    roll = await done(fight, BORIS, "roll", 77, expression="1d100")
    await done(fight, GM, "amend", entry=roll, how="undo")
    assert await refusal(fight, GM, "amend", entry=roll, how="undo") == "entry-out-of-reach"


async def test_a_walk_into_someone_hidden_cannot_be_taken_back(fight):
    await done(fight, GM, "place", creature=fight.dummy, cell="L1")
    await done(fight, GM, "npc", name="Тень", hidden=True, cells="C6")
    await done(fight, ANYA, "move", cell="C6")
    assert await refusal(fight, ANYA, "take_back") == "take-back-revealed"


async def test_a_blow_in_trepet_is_doubled_afterwards(club):
    await club.gather("trepet")
    await club.say(GM, "/npc Чучело")
    ira, dummy = club.creature("Ира").id, club.creature("Чучело").id
    for name, cell in ((ira, "E6"), (dummy, "E5")):
        await club.act(GM, "place", creature=name, cell=cell)
    await club.act(GM, "set", creature=ira, field="facing", value="n")
    await club.act(GM, "set", creature=dummy, field="most_torso", value=90)
    await done(club, GM, "fight", *[6] * 5, *[3] * 5, *[1] * 5, *[1] * 5)
    entry = await done(club, ANYA, "attack", target=dummy, combination="attack+physical", place="torso")
    damage = club.creature("Чучело").wounds["torso"]
    assert await refusal(club, ANYA, "take_back") in ("take-back-revealed", "take-back-rolled")
    await done(club, GM, "set", creature=dummy, field="torso", value="-1")
    await done(club, GM, "amend", entry=entry, how="tier", tier="double", reason="call")
    assert club.creature("Чучело").wounds["torso"] == 2 * damage + 1


async def test_a_correction_that_no_longer_applies_changes_nothing(club):
    await club.gather()
    ira, gleb = club.creature("Ира").id, club.creature("Глеб").id
    gift = await done(club, GM, "give", creature=ira, item="мяч")
    placing = await done(club, GM, "place", creature=ira, cell="E6")
    wage = await done(club, GM, "set", creature=ira, field="money", value="+10")
    await done(club, GM, "place", creature=ira, cell="E7")
    await done(club, GM, "set", creature=ira, field="money", value=3)
    await done(club, ANYA, "hand", item=club.creature("Ира").items[-1].id, to=gleb)
    for entry in (gift, placing, wage):
        assert (
            await refusal(club, GM, "amend", entry=entry, how="cancel", reason="x") == "correction-outdated"
        )
    fields = {"entry": wage, "how": "correct", "amount": 2}
    assert await refusal(club, GM, "amend", **fields, reason="x") == "correction-outdated"
    assert await refusal(club, GM, "amend", **fields, reason=" ") == "reason-needed"
    assert await refusal(club, ANYA, "amend", **fields, reason="x") == "gm-only"
    assert await refusal(club, GM, "amend", entry="none", how="undo") == "entry-out-of-reach"


async def test_a_correction_of_a_secret_is_secret(club):
    await club.gather()
    await club.whisper(GM, "/npc Тень hidden")
    entry = await done(club, GM, "hurt", creature=club.creature("Тень").id, amount=2)
    before, revision = club.texts(), (await club.get(ANYA))["revision"]
    await done(club, GM, "amend", entry=entry, how="cancel", reason="тайна")
    await done(club, GM, "amend", entry=entry, how="rollback", dice="keep")
    assert (club.said_since(before), (await club.get(ANYA))["revision"]) == ("", revision)


async def test_a_rollback_shows_what_goes_and_the_replay_rolls_the_same(fight):
    start = fight.campaign.world
    entry = await done(fight, ANYA, "attack", 15, target=fight.dummy)
    struck = health(fight)
    await done(fight, ANYA, "end")
    await done(fight, BORIS, "roll", 77, expression="1d100")
    draft = {"type": "amend", "entry": entry, "how": "rollback"}
    prompt = (await fight.request(GM, "POST", "/choices", json={"draft": draft}))[1]["step"]["prompt"]
    assert all(text in prompt for text in ("(3)", "15 (d20)", "конец хода", "77"))
    assert await refusal(fight, GM, "amend", entry=entry, how="rollback") == "choice-missing"
    await done(fight, GM, "amend", entry=entry, how="rollback", dice="keep")
    assert (fight.campaign.world.creatures, fight.campaign.world.scenes) == (start.creatures, start.scenes)
    await fight.restart()
    fight.chance.random = None
    await done(fight, BORIS, "roll", expression="1d100")
    assert "77" in await told(fight)
    await done(fight, ANYA, "attack", target=fight.dummy)
    assert (health(fight), fight.campaign.world.entered.kept) == (struck, ())
    assert "до отката" in await told(fight)


async def test_a_player_takes_back_only_a_last_action_that_showed_nothing(fight):
    start = fight.campaign.world
    await done(fight, ANYA, "move", cell="E5")
    await done(fight, BORIS, "say", text="Ну же!")
    assert "Аня берёт назад" in await fight.say(ANYA, "/oops")
    assert fight.campaign.world.creatures == start.creatures
    assert await refusal(fight, ANYA, "take_back") == "take-back-nothing"
    move = await done(fight, ANYA, "move", cell="E5")
    assert await refusal(fight, BORIS, "take_back", entry=move) == "take-back-not-yours"
    await done(fight, GM, "place", creature=fight.dummy, cell="F4")
    assert await refusal(fight, ANYA, "take_back") == "take-back-overtaken"
    await done(fight, ANYA, "attack", 2, target=fight.dummy)
    assert await refusal(fight, ANYA, "take_back") == "take-back-rolled"
    assert await refusal(fight, ANYA, "take_back", entry=move) == "take-back-not-last"
    await done(fight, ANYA, "improvise", words="свищу")
    assert await refusal(fight, ANYA, "take_back") == "take-back-revealed"


async def test_an_entry_from_before_requests_were_kept_says_what_it_lacks(fight):
    move = await done(fight, ANYA, "move", cell="E5")
    with fight.db.transaction():
        fight.db.run("UPDATE entries SET retractable = NULL WHERE id = ?", move)
    assert await refusal(fight, ANYA, "take_back") == "take-back-unknown"
    entry = await done(fight, ANYA, "attack", 15, target=fight.dummy)
    with fight.db.transaction():
        fight.db.run("UPDATE entries SET request = NULL, retractable = NULL")
    offered = await ways(fight, entry)
    assert "прежней версией" in offered["tier"]
    assert offered["correct"] is None


@pytest.mark.parametrize("game", ["trepet", "farlands"])
async def test_any_amendment_of_a_random_fight_is_played_or_refused(club, game):
    await club.say(GM, f"/newgame {game} demo")
    club.table.before_commit.clear()
    rng, entries, amended = random.Random(3), [], set()
    for _ in range(160):
        campaign = club.campaign
        sight = campaign.sight(viewer := campaign.viewer(GM.id))
        try:
            if entries and rng.random() < 0.35:
                progress = walk(sight, campaign.action_type("amend"), {"entry": rng.choice(entries[-5:])})
            elif sight.in_fight:
                legal = [o.progress for o in campaign.offers(viewer, "main", "question") if not o.refusal]
                legal = legal or [walk(sight, campaign.action_type("endfight"), {})]
                progress = rng.choices(legal, [1 + 9 * (p.action["type"] == "attack") for p in legal])[0]
            else:
                progress = walk(sight, campaign.action_type("fight"), {})
            while step := progress.step:
                word([step.prompt, step.options[:8]])
                options = [o for o in step.open_options if not o.unlisted]
                option = rng.choice([o for o in options if o.featured or o.value == "tier"] or options)
                progress = walk(
                    sight, progress.action_type, {**progress.draft, **option.also, step.field: option.value}
                )
            change = club.table.act(campaign, GM.id, progress.action)
        except Refusal as refused:
            word(refused.phrase)
            continue
        word([event.phrase for event in change.entry.events])
        entries += [change.entry.id] * change.entry.can_undo
        amended.add(progress.action.get("how"))
        if "how" in progress.action:
            club.table.forget(campaign.id)
            assert club.campaign.world == change.after.world
    assert {"tier", "cancel", "rollback"} <= amended


async def rolls_of(club, entry):
    draft = {"type": "amend", "entry": entry, "how": "bonus"}
    _, choice = await club.request(GM, "POST", "/choices", json={"draft": draft})
    return [option["label"] for option in choice["step"]["options"]]


async def test_a_lesser_die_takes_a_bonus_afterwards(fight):
    entry = await done(fight, ANYA, "attack", 20, 1, 1, 1, 9, target=fight.dummy, aim="torso")
    assert (await rolls_of(fight, entry))[1:] == ["Ира: Урон", "Ира: Сила крита"]
    assert not fight.creature("Манекен").status("bleeding")
    await done(fight, GM, "amend", entry=entry, how="bonus", cast=2, amount=2, name="зазубрины")
    assert fight.creature("Манекен").status("bleeding")
    assert "9 → 11 (+2 зазубрины)" in await told(fight)


async def test_a_roll_in_a_post_or_of_the_narrator_takes_a_bonus_afterwards(fight):
    for person, kind, fields in (
        (ANYA, "say", {"text": "Прыгаю [[d20]]"}),
        (GM, "roll", {"expression": "d20"}),
    ):
        entry = await done(fight, person, kind, 7, **fields)
        await done(fight, GM, "amend", entry=entry, how="bonus", amount=2, name="разбег")
        assert "= 9" in await told(fight)
        assert "Прыгаю" not in await told(fight)


async def test_a_roll_that_the_player_never_saw_does_not_stop_a_taking_back(fight):
    await done(fight, GM, "hide", creature=fight.dummy)
    await done(fight, GM, "status", creature=fight.dummy, status="bleeding")
    await done(fight, ANYA, "end")
    before = fight.campaign.world
    await done(fight, BORIS, "end", 3)
    assert health(fight) == 197
    await fight.act(BORIS, "take_back")
    assert fight.campaign.world == before


async def test_what_the_gm_did_elsewhere_in_secret_does_not_stop_a_taking_back(fight):
    await done(fight, GM, "hide", creature=fight.dummy)
    await done(fight, ANYA, "move", cell="D7")
    await done(fight, GM, "place", creature=fight.dummy, cell="A1")
    await fight.act(ANYA, "take_back")
    assert [fight.creature(name).cell.label for name in ("Ира", "Манекен")] == ["E6", "A1"]


@pytest.mark.parametrize("wall", [True, False])
async def test_nobody_is_taken_back_into_a_wall_or_onto_another(fight, wall):
    await done(fight, GM, "hide", creature=fight.dummy)
    await done(fight, ANYA, "move", cell="D7")
    if wall:
        await done(fight, GM, "paint", terrain="#", cell="E6")
    else:
        await done(fight, GM, "place", creature=fight.dummy, cell="E6")
    assert await refusal(fight, ANYA, "take_back") == "take-back-overtaken"


async def test_an_entry_stored_before_lesser_rolls_had_casts_is_replayed_with_all_its_dice(fight):
    entry = await done(fight, ANYA, "attack", 20, 1, 1, 1, 9, target=fight.dummy, aim="torso")
    # As that version wrote it: the critical force's d20 lies among the damage dice.
    earlier = {
        "action": {"type": "attack", "target": fight.dummy, "aim": "torso"},
        "viewer": {"creatures": [fight.ira]},
        "casts": [
            {"creature": fight.ira, "kind": "attack", "tier": "critical"},
            {"creature": fight.ira, "kind": "damage", "first_die": 1},
        ],
    }
    with fight.db.transaction():
        fight.db.run("UPDATE entries SET request = ? WHERE id = ?", json.dumps(earlier), entry)
    struck, fight.chance.random = health(fight), None
    await done(fight, GM, "amend", entry=entry, how="bonus", cast=1, amount=2, name="яд")
    assert health(fight) == struck - 2 * 2, "a critical hit doubles it"
    await done(fight, GM, "amend", entry=entry, how="bonus", cast=2, amount=2, name="зазубрины")
    assert "9 → 11 (+2 зазубрины)" in await told(fight)


@pytest.mark.parametrize(("how", "consent"), [("undo", {"with_later": True}), ("rollback", {"dice": "keep"})])
async def test_a_request_takes_later_entries_back_only_if_it_says_so(club, how, consent):
    await club.gather()
    await club.say(GM, "/set Ира деньги 10")
    (entry,) = club.db.run("SELECT id FROM entries ORDER BY rowid DESC LIMIT 1").fetchone()
    await club.say(GM, "/set Ира деньги +5")
    _, body = await club.post(GM, {"type": "amend", "entry": entry, "how": how})
    assert body["error"]["code"] == "choice-missing"
    assert club.creature("Ира").money == 15
    await club.act(GM, "amend", entry=entry, how=how, **consent)
    assert club.creature("Ира").money == 0
