"""Filling in the questionnaire, sending it, and the GM's word on it."""

from pydantic import Field

from rules.engine.action import CreatureAction, Steps
from rules.engine.gear.belongings import give_purse, make_own, need_room
from rules.engine.gear.item_hooks import ItemHooks
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.steps import readers
from rules.engine.steps.choices import Irrelevant, Option, Step
from rules.engine.steps.prompts import ask_text, clean_text, keyed_options
from rules.features.requests import gm_requests
from rules.features.requests.gm_requests import GmRequest
from rules.trepet.book import GamePlay, GameSight, noted
from rules.trepet.character import fields
from rules.trepet.character.conditions import need_hero, need_privacy
from rules.trepet.origin import periods, questionnaire
from rules.trepet.state import Fighter

_NAMED_GAPS = 5


def is_editable(sight: GameSight, hero: Fighter) -> bool:
    return sight.viewer.gm or questionnaire.of(sight, hero).status != "approved"


class Fill(CreatureAction, type="form"):
    """Save one answer of the questionnaire, even a faulty one. Once approved, only the GM may."""

    field: str
    value: str = Field(description="Text, or a choice's key. Empty clears the answer.")

    icon = "clipboard-pen"
    actor_prompt = "ask-whose-sheet"
    menu = "page"
    actor_conditions = (need_hero, need_privacy)

    def ask(self, sight: GameSight, hero: Fighter) -> Steps:
        if not is_editable(sight, hero):
            raise Refusal("trepet-form-closed")
        queries = sight.book.questionnaire
        key = yield Step(
            "field", say("ask-field"), [Option(key, query.label) for key, query in queries.items()]
        )
        choices = questionnaire.choices(sight, key)
        label, long = queries[key].label, queries[key].long
        if choices:
            value = yield Step("value", label, [*choices, Option("", "—", unlisted=True)], long=long)
        else:
            value = clean_text((yield Step("value", label, accepts="text", long=long)))

        def change(play: GamePlay) -> None:
            form = questionnaire.of(play, hero)
            if form.status == "sent" and not play.viewer.gm:
                # An edit takes the questionnaire back, so that the GM never approves what they have not read.
                form = form.but(status="draft")
                gm_requests.close(play, *gm_requests.waiting(play, "form", hero))
            play.keep(form.but(answers={**form.answers, key: value}))
            if (habits := questionnaire.habits(play, hero, key)) != hero.habits:
                play.change(hero, habits=habits)
            if key == "class" and value and form.status == "approved":
                fields.overrule(play, play.fresh(hero), key, value)
            elif key == "class":
                play.change(hero, wished_calling=value or None)
            with play.privately(hero):
                play.tell("trepet-form-saved", who=hero, field=label)

        return change


class Send(CreatureAction, type="form_send"):
    """Send a finished questionnaire to the GM."""

    icon = "send"
    actor_prompt = "ask-whose-sheet"
    menu = "page"
    actor_conditions = (need_hero, need_privacy)

    def ask(self, sight: GameSight, hero: Fighter) -> Steps:
        if questionnaire.of(sight, hero).status in ("sent", "approved"):
            raise Irrelevant("trepet-form-already-sent")
        _need_whole(sight, hero)
        yield from ()
        return lambda play: send(play, hero)


def send(play: GamePlay, hero: Fighter) -> None:
    form = play.keep(questionnaire.of(play, hero).but(status="sent", remark=""))
    prompt = say("trepet-matter-form" if hero.ready_made else "trepet-matter-newcomer", who=hero.name)
    if form.borrowed:
        prompt = say(
            "trepet-matter-quick", who=hero.name, calling=play.book.classes[form.answers["class"]].name
        )
    gm_requests.file(play, "form", hero, prompt)
    play.tell("trepet-form-sent", who=hero)


def _need_whole(sight: GameSight, hero: Fighter) -> None:
    if gaps := questionnaire.unfinished(sight, hero):
        queries = sight.book.questionnaire
        named = (
            noted(queries[k].label, questionnaire.problem(sight, hero, k) or "") for k in gaps[:_NAMED_GAPS]
        )
        listed = joined(*named, "…" if gaps[_NAMED_GAPS:] else "", separator="; ")
        raise Refusal("trepet-form-unfinished", fields=listed)


def judge(sight: GameSight, request: GmRequest) -> Steps:
    hero = sight.world.creatures[request.creature]
    verdicts = keyed_options("trepet-verdict", ("approve", "return"))
    if not hero.ready_made:
        unequipped = Option("approve", say("trepet-verdict-unequipped"))
        verdicts = [Option("equip", say("trepet-verdict-equip")), unequipped, verdicts[1]]
    verdict = yield Step("verdict", request.prompt, verdicts)
    remark = ""
    if verdict == "return":
        remark = yield from ask_text("text", say("trepet-ask-remark"), readers.only(hero))
    else:
        _need_whole(sight, hero)

    def change(play: GamePlay) -> None:
        status = "returned" if remark else "approved"
        form = play.keep(questionnaire.of(play, hero).but(status=status, remark=remark))
        if remark:
            with play.privately(hero):
                play.tell("trepet-form-returned", who=hero, remark=remark)
        else:
            calling = questionnaire.answer(play, hero, "class")
            fields.overrule(play, play.fresh(hero), "class", calling)
            play.change(hero, wished_calling=None)
            make_own(play, hero)
            play.tell("trepet-form-approved", who=hero, calling=play.book.classes[calling].name)
        if verdict == "equip":
            _hand_out_kit(play, play.fresh(hero))
            give_purse(play, hero, play.book.classes[calling].purse)
            # A player who wrote their own history expects the GM's own endings.
            if form.borrowed:
                periods.offer_ready_made(play, play.fresh(hero))

    return change


def _hand_out_kit(play: GamePlay, hero: Fighter) -> None:
    """The gear of the class's ready-made hero, held and worn as theirs is unless that place is taken."""
    model = next((each for each in play.ruleset.heroes.values() if each.calling == hero.calling), None)
    if model is None:
        return
    taken = {item.place for item in hero.items if not item.natural}
    kit = [item.but(id=play.chance.new_id()) for item in model.items if not item.natural]
    need_room(hero, items=len(kit))
    play.tell("item-given", who=hero, item=joined(*(item.counted for item in kit)))
    play.change(hero, items=(*hero.items, *(item for item in kit if item.place not in taken)))
    for item in kit:
        if item.place in taken:
            play.hooks(ItemHooks).grant_item(play, play.fresh(hero), item)
