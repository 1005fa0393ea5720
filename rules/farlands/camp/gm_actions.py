"""The GM opens the camp, says what lies around it, raises the alarm and lets the night pass."""

from typing import ClassVar, Literal, get_args

from rules.engine.action import Menu
from rules.engine.combat import turns
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.referee.rolls import look_up
from rules.engine.steps import readers
from rules.engine.steps.choices import Irrelevant, Option, Step, Steps, Sure, confirmation
from rules.farlands.camp import night, sites
from rules.farlands.camp.chores import open_camp
from rules.farlands.camp.sites import Camp, Chore, Find, Roof
from rules.farlands.character import checks
from rules.farlands.character.actions.checks import Difficulty, how_hard
from rules.farlands.prompts import GmDowntimeAction, clean_words, named
from rules.farlands.state import USUAL_DIFFICULTY, GamePlay, GameSight
from rules.features.creatures.fields import read_number
from rules.features.fight.actions import ask_if_outside
from rules.features.requests.actions import Decision, Plan
from rules.features.requests.records import GmRequest

Land = Literal["usual", "rich", "barren"]
FINDING: tuple[Chore, ...] = ("hunt", "snare", "forage", "scout")
#: What each chore of `FINDING` brings in, and how many by the land.
_ITEMS = ("meat", "meat", "healing_herb", "wood")
_COUNTS: dict[Land, tuple[int, ...]] = {"usual": (2, 1, 2, 0), "rich": (4, 2, 4, 2), "barren": (1, 0, 0, 0)}
_SCOUTING = ("notice", "survival", "stealth")
_MOST_FOUND = 99


class MakeCamp(GmDowntimeAction):
    """Open a camp. The land sets what its chores find, and a barren one has no water."""

    type: Literal["camp"] = "camp"
    difficulty: Difficulty = USUAL_DIFFICULTY
    land: Land = "usual"

    label = "farlands-action-camp"
    icon = "tent"
    menu: ClassVar[Menu] = "gm"
    shelf = "world"
    commands = ("camp",)

    @classmethod
    def authorise(cls, sight: GameSight) -> None:
        super().authorise(sight)
        if sites.camp_of(sight):
            raise Irrelevant("farlands-camp-open")
        if not sites.party(sight):
            raise Irrelevant("no-creatures")

    def steps(self, sight: GameSight) -> Steps:
        yield how_hard()
        yield Step("land", say("farlands-ask-land"), named("land", get_args(Land)), default="usual")

    def perform(self, play: GamePlay) -> None:
        finds = {
            chore: Find(item=item, count=count)
            for chore, item, count in zip(FINDING, _ITEMS, _COUNTS[self.land], strict=True)
        }
        play.keep(
            Camp(id=play.scene_id, difficulty=self.difficulty, water=self.land != "barren", finds=finds)
        )
        play.tell("farlands-camp-made", difficulty=checks.secret(self.difficulty))


class _Host(GmDowntimeAction):
    @classmethod
    def authorise(cls, sight: GameSight) -> None:
        super().authorise(sight)
        open_camp(sight)


def settings(camp: Camp) -> dict[str, str]:
    """What the GM can change of a camp, each with its value."""
    found = {"difficulty": str(camp.difficulty), "water": "yes" if camp.water else "no"}
    for chore, find in camp.finds.items():
        found |= {f"{chore}_item": find.item, f"{chore}_count": str(find.count)}
    return {**found, "scouting": camp.scouting, "report": camp.report}


def setting_name(field: str) -> Value:
    chore, _, part = field.partition("_")
    return (
        say(f"farlands-camp-{part}", chore=say(f"farlands-chore-{chore}"))
        if part
        else say(f"farlands-camp-{field}")
    )


def setting_choices(sight: GameSight, field: str) -> list[Option]:
    if field.endswith("_item"):
        return [Option(key, item.name) for key, item in sight.ruleset.items.items() if not item.natural]
    if field == "scouting":
        return [Option(key, sight.book.checks[key].name) for key in _SCOUTING]
    return [Option(word, say(f"farlands-{word}")) for word in ("yes", "no")] if field == "water" else []


class AdjustCamp(_Host):
    """Change the camp's difficulty, its water, or what its chores find."""

    type: Literal["adjust_camp"] = "adjust_camp"
    field: str
    value: str

    label = "farlands-action-adjust-camp"
    icon = "sliders-horizontal"

    def steps(self, sight: GameSight) -> Steps:
        if not sight.viewer.knows_secrets:
            raise Refusal("secret-in-public")
        field = yield Step(
            "field", say("ask-field"), [Option(f, setting_name(f)) for f in settings(open_camp(sight))]
        )
        choices = setting_choices(sight, field)
        usual = [] if field == "report" else [Option(str(n), str(n)) for n in (1, 2, 4, 8, 12, 18)]
        yield Step("value", setting_name(field), choices or usual, "option" if choices else "text")

    def perform(self, play: GamePlay) -> None:
        camp, field, value = open_camp(play), self.field, self.value
        choices = {option.value: option.label for option in setting_choices(play, field)}
        if field not in settings(camp) or (choices and value not in choices):
            raise Refusal("not-an-option")
        chore, _, part = field.partition("_")
        new: object = value == "yes" if field == "water" else clean_words(value, needed=False)
        if field == "difficulty" or part == "count":
            new, least = read_number(value, setting_name(field))[0], int(field == "difficulty")
            if not least <= new <= _MOST_FOUND:
                raise Refusal("number-outside", field=setting_name(field), least=least, most=_MOST_FOUND)
        finds = {key: find.but(**{part: new}) if key == chore else find for key, find in camp.finds.items()}
        play.keep(camp.but(finds=finds) if part else camp.but(**{field: new}))
        with play.secretly():
            play.tell("farlands-camp-adjusted", field=setting_name(field), value=choices.get(value, str(new)))


class Report(Decision):
    """Tell the party what its scout has learned."""

    type: Literal["report"] = "report"
    request: str
    words: str

    label = "farlands-action-report"
    icon = "binoculars"
    button = "gm-request-answer"

    @classmethod
    def plan_for(cls, sight: GameSight, request: GmRequest) -> Plan:
        step = Step("words", say("farlands-camp-report"), (), "text", long=True, readers=readers.here(sight))
        scout, words = sight.creature(request.creature), clean_words((yield step))
        return lambda play: play.tell("farlands-reported", who=scout, words=words)


class RaiseAlarm(_Host):
    """Something creeps up in the night. A random watch rolls Notice, and any enemies present attack."""

    type: Literal["alarm"] = "alarm"
    difficulty: Difficulty = USUAL_DIFFICULTY
    sure: Sure = True

    label = "farlands-action-alarm"
    icon = "siren"

    def steps(self, sight: GameSight) -> Steps:
        yield how_hard()
        if _has_enemies(sight):
            yield from ask_if_outside(sight)

    def perform(self, play: GamePlay) -> None:
        camp = open_camp(play)
        watchers, noticed = night.watchers(play, camp), False
        if watchers:
            watcher, count = watchers[0], len(watchers)
            if count > 1:
                watcher = watchers[look_up(play, watcher, "table", count, say("farlands-watches")) - 1]
            helping: tuple[Chore, ...] = ("fence", "scout")
            edges = [
                (2, say(f"farlands-chore-{chore}"))
                for chore in helping
                if any(c.chores.get(chore) for c in camp.campers.values())
            ]
            rolled = checks.roll_check(play, watcher, "notice", {"opposed"}, edges=edges)
            noticed = checks.tell_check(
                play,
                watcher,
                rolled,
                self.difficulty,
                checks.secret(self.difficulty),
                say("farlands-watches"),
            )
        play.tell("farlands-alarm", outcome="noticed" if noticed else "missed" if watchers else "unwatched")
        if _has_enemies(play):
            turns.start_fight(play, None if noticed else "party")


def _has_enemies(sight: GameSight) -> bool:
    return any(c.side != "party" and not sight.ruleset.is_out(c) for c in sight.creatures)


class PassNight(_Host):
    """Resolve the night: supper, sleep, recovery and snares, until eight in the morning."""

    type: Literal["night"] = "night"

    label = "farlands-action-night"
    icon = "moon-star"
    menu: ClassVar[Menu] = "gm"
    shelf = "world"

    def perform(self, play: GamePlay) -> None:
        night.resolve(play)


class BreakCamp(_Host):
    """Leave the camp without sleeping in it."""

    type: Literal["break_camp"] = "break_camp"
    sure: Sure = True

    label = "farlands-action-break-camp"
    icon = "footprints"

    def steps(self, sight: GameSight) -> Steps:
        yield confirmation(say("farlands-ask-sure-break-camp"))

    def perform(self, play: GamePlay) -> None:
        play.discard(open_camp(play))
        play.tell("farlands-camp-broken")


class SetRoof(GmDowntimeAction):
    """Say whether the party is in the open, in a safe shelter or in a workshop."""

    type: Literal["roof"] = "roof"
    value: Roof

    label = "farlands-action-roof"
    icon = "house"

    def steps(self, sight: GameSight) -> Steps:
        yield Step("value", say("farlands-roof"), named("roof", get_args(Roof)))

    def perform(self, play: GamePlay) -> None:
        play.keep(sites.site_of(play).but(roof=self.value))
        play.tell("farlands-roof-set", roof=say(f"farlands-roof-{self.value}"))
