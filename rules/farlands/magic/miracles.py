"""A servant prays for a miracle, and the GM answers."""

from functools import partial
from typing import Literal, get_args

from pydantic import Field

from rules.engine.action import Steps
from rules.engine.language.names import clean_name
from rules.engine.language.phrases import Refusal, Sum, Text, Value, dotted, joined, say
from rules.engine.scene import clock
from rules.engine.steps import gm_notes, readers
from rules.engine.steps.choices import Option, Step, creature_option
from rules.engine.steps.prompts import ask_text, keyed_options
from rules.farlands.book import NOTHING, StatusRule, modifiers_of
from rules.farlands.camp import sites
from rules.farlands.character import harm, statuses
from rules.farlands.character.actions.effect_steps import CHANGES, Amount, ask_effect, own_key
from rules.farlands.character.conditions import LivingAction, a_hero
from rules.farlands.character.profile import Profile
from rules.farlands.character.targets import in_plain_view, which_living
from rules.farlands.display import item_labels
from rules.farlands.gear import hands, item_fields
from rules.farlands.gear.belongings import owned, which_item
from rules.farlands.gear.items import Guise
from rules.farlands.state import LONGEST_WORDS, Fighter, GamePlay, GameSight, Status
from rules.features.requests import gm_requests
from rules.features.requests.actions import Decision
from rules.features.requests.gm_requests import GmRequest

Wonder = Literal["heal", "unmake", "transform", "shatter", "transmute", "reshape", "stillness", "words"]
FOREVER = "forever"
_MOST_RESHAPED = 30


def last_granted(sight: GameSight, servant: Fighter) -> Value:
    if servant.last_miracle is None:
        return say("farlands-miracle-never")
    return say("farlands-miracle-ago", span=clock.show_span(max(0, sight.scene.clock - servant.last_miracle)))


def faith(sight: GameSight, request: GmRequest) -> Value:
    """What the GM reads under a prayer: the deity, and how long ago it last answered."""
    asker = sight.creature(request.creature)
    return dotted(asker.deity, last_granted(sight, asker))


class Pray(LivingAction, type="pray"):
    """Ask one's deity for a miracle. It takes no roll and no mana; the GM answers."""

    words: str

    icon = "sun"
    commands = ("pray",)

    def ask(self, sight: GameSight, actor: Fighter) -> Steps:
        a_hero(sight, actor)
        if gm_requests.waiting(sight, "miracle", actor):
            raise Refusal("farlands-prayer-unanswered")
        gm_requests.need_room(sight, actor)
        Profile(sight, actor).forbid("senseless")
        words = yield from ask_text("words", say("farlands-ask-prayer"), readers.here(sight), LONGEST_WORDS)
        gm_notes.refuse_in(words)

        def change(play: GamePlay) -> None:
            gm_requests.file(play, "miracle", actor, words, detail=words)
            play.tell("farlands-prayed", who=joined(actor.name, actor.deity, separator=" → "), words=words)

        return change


def _how_long(forever: bool = False) -> Step:
    spans = [Option(span, clock.show_span(clock.read_span(span))) for span in ("10m", "1h", "8h", "1d", "7d")]
    if forever:
        spans.append(Option(FOREVER, say("farlands-forever")))
    return Step("span", say("farlands-ask-how-long"), spans, "text")


class GrantMiracle(Decision, type="miracle"):
    """Answer a prayer. A miracle touches one creature, item or cell, and a transformation never lasts."""

    request: str
    wonder: Wonder
    creature: str = ""
    item: str = ""
    cell: str = ""
    terrain: str = ""
    words: str = Field("", description="What it becomes, or for `words` what happens.")
    changes: str | None = Field(None, description=CHANGES)
    amount: Amount = 0
    span: str = Field("1h", description=f'Such as "8h"; for a cell that is destroyed, `{FOREVER}`.')

    icon = "sun"
    button = "gm-request-answer"

    def ask(self, sight: GameSight, request: GmRequest) -> Steps:
        asker = sight.creature(request.creature)
        wonders = [wonder for wonder in get_args(Wonder) if wonder != "stillness" or sight.in_fight]
        wonder = yield Step("wonder", request.prompt, keyed_options("farlands-wonder", wonders))
        what: Value = say(f"farlands-wonder-{wonder}")
        work = None
        if wonder in ("heal", "unmake", "transform"):
            work = yield from _on_creature(sight, wonder)
        elif wonder in ("shatter", "transmute"):
            work = yield from _on_item(sight, wonder)
        elif wonder == "reshape":
            work = yield from _on_cell(sight)
        elif wonder == "stillness":
            work = partial(_stop_time, asker)
        else:
            prompt = say("farlands-ask-what-happens")
            what = yield from ask_text("words", prompt, readers.here(sight), LONGEST_WORDS)

        def change(play: GamePlay) -> None:
            play.change(asker, last_miracle=play.scene.clock)
            play.tell("farlands-miracle-granted", who=asker, what=what)
            if work:
                work(play)

        return change


def _into_what(sight: GameSight) -> Step:
    return Step("words", say("farlands-ask-into-what"), accepts="text", readers=readers.here(sight))


def _stop_time(asker: Fighter, play: GamePlay) -> None:
    for other in play.combatants:
        if other.id != asker.id and not other.dead:
            statuses.inflict(play, other, Status(key="transfixed", turns=1))


def _on_creature(sight: GameSight, wonder: Wonder) -> Steps:
    target = sight.creature((yield which_living(sight, say("ask-affected"))))
    if wonder == "unmake":
        return lambda play: harm.kill(play, play.fresh(target))
    if wonder == "heal":
        return partial(_heal, target)
    statuses.need_room(target)
    name = clean_name((yield _into_what(sight)))
    modifiers = modifiers_of(*(yield from ask_effect("changes", NOTHING)))
    rule = StatusRule(name=Text.of(name), modifiers=modifiers, varies=True)
    status = Status(key=own_key(name), rule=rule, minutes=clock.read_span((yield _how_long())))
    return lambda play: statuses.inflict(play, play.fresh(target), status)


def _heal(target: Fighter, play: GamePlay) -> None:
    target = statuses.lift_where(play, play.fresh(target), lambda rule: rule.harms and not rule.internal)
    harm.heal(play, target, Sum.of(Profile(play, target).max_health - target.health), magic=True)


def _on_item(sight: GameSight, wonder: Wonder) -> Steps:
    owners = [creature_option(c) for c in in_plain_view(sight) if c.items]
    owner = sight.creature((yield Step("creature", say("ask-whose-item"), owners)))
    item = owned(owner, (yield which_item(owner.items)))
    if wonder == "shatter":
        return lambda play: play.tell(
            "farlands-weapon-broke", who=owner, item=hands.take(play, owner, item).name
        )
    name = Text.of(clean_name((yield _into_what(sight))))
    numbers = [Option(key, item_fields.label(key)) for key in item_fields.lasting_numbers(item)]
    only_name = Option(NOTHING, say("farlands-only-the-name"))
    key = yield Step("changes", say("farlands-ask-item-number"), [only_name, *numbers], default=NOTHING)
    tuned = item
    if key != NOTHING:
        shifts = item_fields.shift_options(item, key, (-2, -1, 1, 2, 3))
        by = yield Step("amount", item_fields.label(key), shifts, "number")
        tuned = item_fields.tuned(item, key, by, relative=True)
    minutes = clock.read_span((yield _how_long()))

    def transmute(play: GamePlay) -> None:
        guise = (item.guise or Guise(true_name=item.name, minutes=0)).but(minutes=minutes)
        changed = item_fields.for_the_while(item.but(guise=guise), tuned.but(name=name, guise=guise), key)
        hands.alter(play, owner, item, changed)
        left = say("farlands-span-left", span=clock.show_span(minutes))
        change = joined(joined(item.name, name, separator=" → "), left, separator=" ")
        if key != NOTHING:
            change = dotted(change, item_labels.describe(play.book, tuned.but(guise=None)))
        play.tell("farlands-item-changed", who=owner, change=owner.guard(change, say("something")))

    return transmute


def _on_cell(sight: GameSight) -> Steps:
    legend = [Option(symbol, t.name) for symbol, t in sight.map.legend.items() if t.look != "fog"]
    symbol = yield Step("terrain", say("ask-terrain"), legend)
    terrain = sight.map.legend[symbol]
    free = [cell.label for cell in sight.map.cells() if not (terrain.blocks and sight.at(cell))]
    cell = sight.map.cell((yield Step("cell", say("ask-cell"), [Option(c, c) for c in free], "cell")))
    if cell.label not in free:
        raise Refusal("cell-taken", cell=cell.label).waivable("ground")
    span = yield _how_long(forever=True)
    minutes = None if span == FOREVER else clock.read_span(span)

    def reshape(play: GamePlay) -> None:
        ground, site = play.map, sites.site_of(play)
        if minutes is not None:
            ground, was = ground.but(id=ground.id or play.chance.new_id()), ground.rows[cell.y][cell.x]
            old = sites.Reshaped(cell=cell, was=was, now=symbol, minutes=minutes, map=ground.id)
            play.keep(site.but(reshaped=(*site.reshaped, old)[-_MOST_RESHAPED:]))
        play.put_map(ground.painted([cell], symbol))
        with play.secretly(cell in ground.fog):
            play.tell("cell-painted", cell=cell.label, terrain=terrain.name)

    return reshape
