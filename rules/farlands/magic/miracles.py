"""A servant prays for a miracle, and the GM answers."""

from typing import Literal, get_args

from pydantic import Field

from rules.core import clock, readers
from rules.core.choices import Irrelevant, Option, Step, Steps, creature_option
from rules.core.names import clean_name
from rules.core.phrases import Refusal, Sum, Text, Value, joined, say
from rules.core.story import notes
from rules.farlands import hands, harm, requests, statuses
from rules.farlands.actions.choosing import Errand, clean_words, living, named, owned, which, which_living
from rules.farlands.actions.effects import CHANGES, Amount, ask_effect, own_key
from rules.farlands.actions.ruling import Ruling
from rules.farlands.book import NOTHING, StatusRule, modifiers_of
from rules.farlands.camp import sites
from rules.farlands.gear import Guise
from rules.farlands.profile import Profile
from rules.farlands.requests import Request
from rules.farlands.state import Fighter, Status, Table, View

Wonder = Literal["heal", "unmake", "transform", "shatter", "transmute", "reshape", "stillness", "words"]
FOREVER = "forever"
_MOST_RESHAPED = 30


def last_granted(sight: View, servant: Fighter) -> Value:
    if servant.last_miracle is None:
        return say("farlands-miracle-never")
    return say("farlands-miracle-ago", span=clock.show_span(max(0, sight.scene.clock - servant.last_miracle)))


class Pray(Errand):
    """Ask one's deity for a miracle. It takes no roll and no mana; the GM answers."""

    type: Literal["pray"] = "pray"
    words: str

    label = "farlands-action-pray"
    icon = "sun"
    commands = ("pray",)

    @classmethod
    def check(cls, sight: View, actor: Fighter) -> None:
        if not actor.hero:
            raise Irrelevant("farlands-heroes-only")
        if requests.waiting(sight, "miracle", actor):
            raise Refusal("farlands-prayer-unanswered")
        requests.need_room(sight, actor)
        Profile(sight, actor).forbid("senseless")

    @classmethod
    def ask(cls, sight: View, actor: Fighter) -> Steps:
        yield Step(
            "words", say("farlands-ask-prayer"), accepts="text", long=True, readers=readers.here(sight)
        )

    def do(self, play: Table, profile: Profile) -> None:
        me, words = profile.fighter, clean_words(self.words)
        notes.refuse_in(self.words)
        requests.file(play, Request(topic="miracle", creature=me.id, about=words, words=words))
        play.tell("farlands-prayed", who=joined(me.name, me.deity, separator=" → "), words=words)


def _how_long(forever: bool = False) -> Step:
    spans = [Option(span, clock.show_span(clock.read_span(span))) for span in ("10m", "1h", "8h", "1d", "7d")]
    return Step(
        "span",
        say("farlands-ask-how-long"),
        [*spans, *[Option(FOREVER, say("farlands-forever"))] * forever],
        "text",
    )


def _item_owners(sight: View) -> Step:
    owners = [c for c in sight.creatures if c.items and (c.side == "party" or sight.viewer.knows_secrets)]
    return Step("creature", say("farlands-ask-whose"), [creature_option(c) for c in owners])


class GrantMiracle(Ruling):
    """Answer a prayer. A miracle touches one creature, item or cell, and a transformation never lasts."""

    type: Literal["miracle"] = "miracle"
    wonder: Wonder
    creature: str = ""
    item: str = ""
    cell: str = ""
    terrain: str = ""
    words: str = Field("", description="What it becomes, or for `words` what happens.")
    changes: str | None = Field(None, description=CHANGES)
    amount: Amount = 0
    span: str = Field("1h", description=f'Such as "8h"; for a cell that is destroyed, `{FOREVER}`.')

    label = "farlands-action-miracle"
    icon = "sun"
    topic = "miracle"

    @classmethod
    def ask(cls, sight: View, request: Request) -> Steps:
        wonders = [wonder for wonder in get_args(Wonder) if wonder != "stillness" or sight.in_fight]
        wonder = yield Step("wonder", request.about, named("wonder", wonders))
        if wonder in ("heal", "unmake", "transform"):
            yield which_living(sight)
        elif wonder in ("shatter", "transmute"):
            yield which(sight.creature((yield _item_owners(sight))).items, lambda _: None)
        elif wonder == "reshape":
            legend = [Option(symbol, t.name) for symbol, t in sight.map.legend.items() if t.look != "fog"]
            blocks = sight.map.legend[(yield Step("terrain", say("ask-terrain"), legend))].blocks
            free = [cell.label for cell in sight.map.cells() if not (blocks and sight.at(cell))]
            yield Step("cell", say("ask-cell"), [Option(label, label) for label in free], "cell")
        if wonder in ("transform", "transmute", "words"):
            yield Step(
                "words",
                say("farlands-ask-what-happens" if wonder == "words" else "farlands-ask-into-what"),
                accepts="text",
                long=wonder == "words",
                readers=readers.here(sight),
            )
        if wonder == "transform":
            yield from ask_effect("changes", NOTHING)
        if wonder in ("transform", "transmute", "reshape"):
            yield _how_long(forever=wonder == "reshape")

    def rule(self, play: Table, request: Request, asker: Fighter) -> None:
        play.change(asker, last_miracle=play.scene.clock)
        what = clean_words(self.words) if self.wonder == "words" else say(f"farlands-wonder-{self.wonder}")
        play.tell("farlands-miracle-granted", who=asker, what=what)
        if self.wonder in ("heal", "unmake", "transform"):
            self._on_creature(play, living(play, self.creature))
        elif self.wonder in ("shatter", "transmute"):
            self._on_item(play, play.known().creature(self.creature))
        elif self.wonder == "reshape":
            self._on_cell(play)
        elif self.wonder == "stillness":
            for other in play.combatants:
                if other.id != asker.id and not other.dead:
                    statuses.inflict(play, other, Status(key="transfixed", turns=1))

    def _on_creature(self, play: Table, target: Fighter) -> None:
        if self.wonder == "unmake":
            harm.kill(play, target)
        elif self.wonder == "heal":
            target = statuses.lift_where(play, target, lambda rule: rule.harms and not rule.internal)
            harm.heal(play, target, Sum.of(Profile(play, target).max_health - target.health), magic=True)
        else:
            statuses.need_room(target)
            name = clean_name(self.words)
            rule = StatusRule(
                name=Text.of(name), modifiers=modifiers_of(self.changes, self.amount), varies=True
            )
            statuses.inflict(
                play, target, Status(key=own_key(name), rule=rule, minutes=clock.read_span(self.span))
            )

    def _on_item(self, play: Table, owner: Fighter) -> None:
        item = owned(owner, self.item)
        if self.wonder == "shatter":
            play.tell("farlands-weapon-broke", who=owner, item=hands.take(play, owner, item).name)
            return
        name, minutes = Text.of(clean_name(self.words)), clock.read_span(self.span)
        guise = Guise(true_name=item.guise.true_name if item.guise else item.name, minutes=minutes)
        hands.alter(play, owner, item, item.but(name=name, guise=guise))
        change = joined(
            joined(item.name, name, separator=" → "),
            say("farlands-span-left", span=clock.show_span(minutes)),
            separator=" ",
        )
        play.tell("farlands-item-changed", who=owner, change=owner.guard(change, say("something")))

    def _on_cell(self, play: Table) -> None:
        ground, cell, site = play.map, play.map.cell(self.cell), sites.site_of(play)
        terrain = ground.legend.get(self.terrain)
        if terrain is None:
            raise Refusal("not-an-option")
        if terrain.blocks and play.known().at(cell):
            raise Refusal("cell-taken", cell=cell.label)
        if self.span != FOREVER:
            old = sites.Reshaped(
                cell=cell,
                was=ground.rows[cell.y][cell.x],
                now=self.terrain,
                minutes=clock.read_span(self.span),
            )
            play.keep(site.but(reshaped=(*site.reshaped, old)[-_MOST_RESHAPED:]))
        play.put_map(ground.painted([cell], self.terrain))
        with play.secretly(cell in ground.fog):
            play.tell("cell-painted", cell=cell.label, terrain=terrain.name)
