"""The GM opens the camp, says what lies around it, raises the alarm and lets the night pass."""

from typing import get_args

from rules.engine.action import GmAction, Steps
from rules.engine.combat import turns
from rules.engine.language.fractions import read_number
from rules.engine.language.phrases import Refusal, Value, say
from rules.engine.places import Ranks
from rules.engine.referee.rolls import look_up
from rules.engine.scene import previews
from rules.engine.steps import readers
from rules.engine.steps.choices import Irrelevant, Option, Step, Sure, confirmation
from rules.engine.steps.conditions import between_fights, in_private
from rules.engine.steps.fight_prompts import ask_if_outside
from rules.engine.steps.prompts import ask_text, clean_text, keyed_options
from rules.farlands.book import Plenty
from rules.farlands.camp import night, sites
from rules.farlands.camp.sites import Camp, Chore, Find, Roof, in_camp, open_camp
from rules.farlands.character import checks, statuses
from rules.farlands.character.actions.checks import Difficulty, how_hard
from rules.farlands.state import LONGEST_WORDS, USUAL_DIFFICULTY, Fighter, GamePlay, GameSight, Status
from rules.features.requests.actions import Decision
from rules.features.requests.gm_requests import GmRequest
from rules.features.travel.world_map import Realm

_FINDING: tuple[Chore, ...] = ("hunt", "snare", "forage", "scout")
#: What each chore of `_FINDING` brings in, and how many by the land.
_ITEMS = ("meat", "meat", "healing_herb", "wood")
_COUNTS: dict[Plenty, tuple[int, ...]] = {"usual": (2, 1, 2, 0), "rich": (4, 2, 4, 2), "barren": (1, 0, 0, 0)}
_SCOUTING = ("notice", "survival", "stealth")
_MOST_FOUND = 99


def _can_camp(sight: GameSight) -> None:
    if sites.camp_of(sight):
        raise Irrelevant("farlands-camp-open")
    if not sites.party(sight):
        raise Irrelevant("no-creatures")


def camp_on(sight: GameSight, land: Plenty) -> Camp:
    found = zip(_FINDING, _ITEMS, _COUNTS[land], strict=True)
    finds = {chore: Find(item=item, count=count) for chore, item, count in found}
    return Camp(id=sight.scene_id, water=land != "barren", finds=finds)


def plenty_here(sight: GameSight) -> Plenty:
    land = sight.record(Realm)
    return sight.book.lands[land.rows[land.party.y][land.party.x]].plenty if land else "usual"


class MakeCamp(GmAction, type="camp"):
    """Open a camp. The land sets what its chores find, and a barren one has no water."""

    difficulty: Difficulty = USUAL_DIFFICULTY
    land: Plenty = "usual"

    icon = "tent"
    moments = ("road",)
    shelf = "world"
    commands = ("camp",)
    listed = Ranks(gm_rare=20)
    conditions = (between_fights, _can_camp)

    def steps(self, sight: GameSight) -> Steps:
        difficulty = yield how_hard()
        lands = keyed_options("farlands-land", get_args(Plenty))
        land = yield Step("land", say("farlands-ask-land"), lands, default=plenty_here(sight))

        def change(play: GamePlay) -> None:
            play.keep(camp_on(play, land).but(difficulty=difficulty))
            play.tell("farlands-camp-made", difficulty=checks.secret(difficulty))

        return change


def settings(camp: Camp) -> dict[str, str]:
    """What the GM can change of a camp, each with its value."""
    found = {"difficulty": str(camp.difficulty), "water": "yes" if camp.water else "no"}
    for chore, find in camp.finds.items():
        found |= {f"{chore}_item": find.item, f"{chore}_count": str(find.count)}
    return {**found, "scouting": camp.scouting, "report": camp.report}


def setting_name(field: str) -> Value:
    chore, _, part = field.partition("_")
    if part:
        return say(f"farlands-camp-{part}", chore=say(f"farlands-chore-{chore}"))
    return say(f"farlands-camp-{field}")


def setting_choices(sight: GameSight, field: str) -> list[Option]:
    if field.endswith("_item"):
        return [Option(key, item.name) for key, item in sight.ruleset.items.items() if not item.natural]
    if field == "scouting":
        return [Option(key, sight.book.checks[key].name) for key in _SCOUTING]
    return [Option(word, say(f"farlands-{word}")) for word in ("yes", "no")] if field == "water" else []


def _read_setting(field: str, value: str) -> object:
    if field == "water":
        return value == "yes"
    if field != "difficulty" and not field.endswith("_count"):
        return clean_text(value, LONGEST_WORDS)
    number, least = read_number(value, setting_name(field))[0], 1 if field == "difficulty" else 0
    if not least <= number <= _MOST_FOUND:
        raise Refusal("number-outside", field=setting_name(field), least=least, most=_MOST_FOUND)
    return number


class AdjustCamp(GmAction, type="adjust_camp"):
    """Change the camp's difficulty, its water, or what its chores find."""

    field: str
    value: str

    icon = "sliders-horizontal"
    menu = "page"
    conditions = (between_fights, in_camp, in_private)

    def steps(self, sight: GameSight) -> Steps:
        fields = [Option(f, setting_name(f)) for f in settings(open_camp(sight))]
        field = yield Step("field", say("ask-field"), fields)
        choices = setting_choices(sight, field)
        usual = [] if field == "report" else [Option(str(n), str(n)) for n in (1, 2, 4, 8, 12, 18)]
        value = yield Step("value", setting_name(field), choices or usual, "option" if choices else "text")
        new = _read_setting(field, value)

        def change(play: GamePlay) -> None:
            camp, (chore, _, part) = open_camp(play), field.partition("_")
            if part:
                play.keep(camp.but(finds={**camp.finds, chore: camp.finds[chore].but(**{part: new})}))
            else:
                play.keep(camp.but(**{field: new}))
            shown = next((option.label for option in choices if option.value == value), str(new))
            with play.secretly():
                play.tell("farlands-camp-adjusted", field=setting_name(field), value=shown)

        return change


class Report(Decision, type="report"):
    """Tell the party what its scout has learned."""

    request: str
    words: str

    icon = "binoculars"
    button = "gm-request-answer"

    def ask(self, sight: GameSight, request: GmRequest) -> Steps:
        scout = sight.creature(request.creature)
        words = yield from ask_text("words", say("farlands-camp-report"), readers.here(sight), LONGEST_WORDS)
        return lambda play: play.tell("farlands-reported", who=scout, words=words)


class RaiseAlarm(GmAction, type="alarm"):
    """Something creeps up in the night. A random watch rolls Notice, and any enemies present attack."""

    difficulty: Difficulty = USUAL_DIFFICULTY
    sure: Sure = True

    icon = "siren"
    menu = "page"
    conditions = (between_fights, in_camp)

    def steps(self, sight: GameSight) -> Steps:
        difficulty = yield how_hard()
        if _has_enemies(sight):
            yield from ask_if_outside(sight)

        def change(play: GamePlay) -> None:
            watcher = _on_watch(play)
            noticed = watcher is not None and _notices(play, watcher, difficulty)
            play.tell(
                "farlands-alarm", outcome="noticed" if noticed else "missed" if watcher else "unwatched"
            )
            is_attacked = _has_enemies(play)
            for camper in sites.party(play):
                if noticed:
                    statuses.wake_by_noise(play, camper)
                elif is_attacked and not (watcher and watcher.id == camper.id):
                    statuses.inflict(play, camper, Status(key="asleep"), quietly=True)
            if is_attacked:
                turns.start_fight(play, None if noticed else "party")

        return change


def _on_watch(play: GamePlay) -> Fighter | None:
    watchers = night.watchers(play, open_camp(play))
    if len(watchers) < 2:
        return next(iter(watchers), None)
    return watchers[look_up(play, watchers[0], "table", len(watchers), say("farlands-watches")) - 1]


def _notices(play: GamePlay, watcher: Fighter, difficulty: int) -> bool:
    camp, why = open_camp(play), say("farlands-watches")
    done = {chore for camper in camp.campers.values() for chore, well in camper.chores.items() if well}
    edges = [(2, say(f"farlands-chore-{chore}")) for chore in ("fence", "scout") if chore in done]
    rolled = checks.roll_check(play, watcher, "notice", {"opposed"}, edges=edges)
    return checks.tell_check(play, watcher, rolled, difficulty, checks.secret(difficulty), why)


def _has_enemies(sight: GameSight) -> bool:
    return any(c.side != "party" and not sight.ruleset.is_out(c) for c in sight.creatures)


class PassNight(GmAction, type="night"):
    """Resolve the night: supper, sleep, recovery and snares, until morning or for eight hours by day."""

    sure: Sure = True

    icon = "moon-star"
    takes_long = True
    moments = ("road",)
    shelf = "world"
    conditions = (between_fights, in_camp)

    def steps(self, sight: GameSight) -> Steps:
        yield previews.confirmation(sight, night.resolve)
        return night.resolve


class BreakCamp(GmAction, type="break_camp"):
    """Leave the camp without sleeping in it."""

    sure: Sure = True

    icon = "footprints"
    menu = "page"
    conditions = (between_fights, in_camp)

    def steps(self, sight: GameSight) -> Steps:
        yield confirmation(say("farlands-ask-sure-break-camp"))

        def change(play: GamePlay) -> None:
            play.discard(open_camp(play))
            play.tell("farlands-camp-broken")

        return change


class SetRoof(GmAction, type="roof"):
    """Say whether the party is in the open, in a safe shelter or in a workshop."""

    value: Roof

    icon = "house"
    menu = "page"
    conditions = (between_fights,)

    def steps(self, sight: GameSight) -> Steps:
        roof = yield Step("value", say("farlands-roof"), keyed_options("farlands-roof", get_args(Roof)))

        def change(play: GamePlay) -> None:
            play.keep(sites.site_of(play).but(roof=roof))
            play.tell("farlands-roof-set", roof=say(f"farlands-roof-{roof}"))

        return change
