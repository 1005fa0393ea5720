"""The page on which points are spent, for a new character and at each level."""

from collections.abc import Iterator

from rules.engine.display.pages import Block, Button, Counter, Page, PageLink, Row, filled
from rules.engine.display.sheet import Stat
from rules.engine.display.tasks import Task, TaskSource, into_play
from rules.engine.language.phrases import Value, dotted, joined, say
from rules.engine.referee.rolls import signed
from rules.engine.steps.buttons import button, checked
from rules.farlands.book import PARAMETERS
from rules.farlands.camp import sites
from rules.farlands.character.profile import Profile
from rules.farlands.experience import points
from rules.farlands.experience.actions import (
    BLANK,
    ChooseCalling,
    ConfirmBuild,
    QuickStart,
    Train,
    origin_field,
    quick_callings,
)
from rules.farlands.experience.points import Build
from rules.farlands.experience.reviews import ReviewBuild
from rules.farlands.homebrew import lookups
from rules.farlands.presets import POOLS, Pool
from rules.farlands.state import Fighter, GameSight
from rules.features.creatures.naming import name_block
from rules.features.requests.topics import Watchlist
from rules.features.story.posts import posts_of


def _title(hero: Fighter) -> Value:
    return say("farlands-page-growth" if hero.stage == "approved" else "farlands-page-creation")


def _state(hero: Fighter) -> Value:
    if hero.stage == "draft" and hero.remark:
        return say("farlands-build-remark", remark=hero.remark)
    if hero.stage == "draft":
        return say("farlands-build-draft")
    if hero.stage == "submitted":
        return say("farlands-build-submitted")
    if hero.levelled:
        return say("farlands-build-levelled", level=hero.level)
    return say("farlands-build-progress", level=hero.level, done=hero.quests)


def _unapproved(sight: GameSight) -> list[Fighter]:
    return [c for c in sight.creatures if c.hero and not c.dead and c.stage != "approved"]


def _approval(hero: Fighter, label: Value) -> Button:
    return button(ReviewBuild, label, primary=True, creature=hero.id, verdict="equip")


def _approvals(sight: GameSight) -> Iterator[Task]:
    for hero in _unapproved(sight) if sight.viewer.gm else ():
        if hero.stage == "submitted":
            yield Task(
                say("task-newcomer", who=hero.name),
                f"build/{hero.id}",
                _approval(hero, say("task-approve", who=hero.name)),
            )


APPROVALS = TaskSource(
    _approvals, leads_on_after=("farlands-build-accepted",), calls_gm_after=("farlands-build-handed-in",)
)


def _builds(sight: GameSight) -> list[Row]:
    return [
        Row(
            joined(hero.name, lookups.calling(sight, hero.calling).name),
            note=say(f"farlands-stage-{hero.stage}"),
            buttons=[_approval(hero, say("farlands-button-equip"))] if hero.stage == "submitted" else [],
            page=f"build/{hero.id}",
        )
        for hero in _unapproved(sight)
    ]


def _submitted(sight: GameSight) -> list[Value]:
    return [say("farlands-topic-build") for hero in _unapproved(sight) if hero.stage == "submitted"]


NEW_CHARACTERS = Watchlist(say("farlands-new-characters"), _builds, _submitted)


def links(sight: GameSight, creature: Fighter | None) -> Iterator[PageLink]:
    if (hero := sites.in_party(creature)) and hero.hero:
        waits = hero.id in sight.viewer.creatures and (hero.stage == "draft" or hero.levelled)
        yield PageLink(f"build/{hero.id}", _title(hero), "user-round-pen", _state(hero), waits)


def _counter(build: Build, key: str) -> Counter:
    def step(by: int, sign: str) -> Button:
        refusal = build.why_not(key, by)
        return button(Train, sign, refusal=refusal, actor=build.fighter.id, trait=key, ranks=by)

    rank, old = build.planned(key), build.rank(key)
    was = say("farlands-rank-was", rank=old) if rank != old and not build.is_new else ""
    cost = say("farlands-rank-price", cost=points.price(rank)) if rank < build.cap else ""
    about = say(f"farlands-glossary-{key}-text") if build.is_new and key in PARAMETERS else ""
    note = joined(about, dotted(was, cost), separator=" ")
    return Counter(build.traits[key].name, rank, step(-1, "−"), step(1, "+"), note)


def _step(number: int, title: Value) -> Value:
    """The steps are the class, each pool, and the origin."""
    return say("farlands-step", number=number, all=len(POOLS) + 2, title=title)


def _quick_start(build: Build) -> Block:
    hero = build.fighter
    if hero.stage != "draft":
        return Block()
    buttons = [
        checked(build.sight, button(QuickStart, o.label, hint=o.hint, actor=hero.id, calling=o.value))
        for o in quick_callings(build)
    ]
    return Block(say("task-quick-start"), note=say("farlands-quick-about"), buttons=buttons)


def _pool(build: Build, pool: Pool) -> Block:
    keys = [key for key, trait in build.traits.items() if trait.pool == pool]
    title = say(f"farlands-section-{pool}")
    if build.is_new:
        left = build.left[pool]
        count = say("farlands-step-left", left=left) if left else say("farlands-step-spent")
        note = joined(say(f"farlands-step-{pool}"), count, separator=" ")
        return Block(_step(2 + POOLS.index(pool), title), [_counter(build, key) for key in keys], note)
    if build.fighter.points.get(pool):
        return Block(title, [_counter(build, key) for key in keys])
    return Block(title, [Row(build.traits[key].name, build.rank(key)) for key in keys if build.rank(key)])


def _callings(build: Build) -> Block:
    me, rows = build.fighter, []
    for key, calling in build.sight.book.classes.items():
        cards = joined(*(build.sight.book.cards[card].name for card in calling.cards))
        note, chosen = joined(calling.gains, cards, separator="\n"), key == build.calling_key
        take = button(ChooseCalling, say("farlands-button-choose"), actor=me.id, calling=key)
        rows.append(Row(calling.name, note=note, buttons=[] if chosen else [take], done=chosen))
    buttons = [
        button(ChooseCalling, say("farlands-button-ready-made"), actor=me.id, calling=build.calling_key),
        button(ChooseCalling, say("farlands-button-blank"), actor=me.id, calling=BLANK),
    ]
    return Block(_step(1, say("farlands-field-class")), rows, say("farlands-step-class"), buttons)


def _pinned(build: Build, after: Profile) -> Iterator[Stat]:
    for pool, left in build.left.items():
        yield Stat(say(f"farlands-pool-{pool}"), say("farlands-pool-left", left=left), alarming=left < 0)
    yield Stat(say("farlands-health-short"), after.max_health)
    yield Stat(say("farlands-mana-short"), after.max_mana)
    yield Stat(say("farlands-defence-short"), after.defence().total)


def _derived(after: Profile) -> Block:
    saves = [(c.name, key) for key, c in after.checks.items() if c.kind == "save" and "variant" not in c.tags]
    rows = [
        Row(say("farlands-speed"), after.speed.total),
        Row(say("farlands-initiative"), signed(after.initiative.total)),
        Row(say("farlands-number-load"), after.load_limit.total),
        *(Row(name, signed(after.bonus(key).total)) for name, key in saves),
    ]
    return Block(say("farlands-derived"), rows)


def _verdicts(sight: GameSight, hero: Fighter) -> Iterator[Button]:
    if hero.stage == "approved":
        yield button(ReviewBuild, say("farlands-button-reopen"), creature=hero.id, verdict="return")
        return
    for verdict in ("equip", "approve", "return"):
        label = say(f"farlands-button-{verdict}")
        made = button(ReviewBuild, label, primary=verdict == "equip", creature=hero.id, verdict=verdict)
        yield checked(sight, made)


def _confirmation(build: Build) -> Block:
    hero = build.fighter
    if hero.stage == "draft":
        label = "hand-in"
    elif hero.stage == "approved" and (hero.levelled or hero.plan.changes):
        label = "confirm" if build.changed else "keep-points"
    else:
        return Block()
    primary = label != "keep-points"
    made = button(ConfirmBuild, say(f"farlands-button-{label}"), primary=primary, actor=hero.id)
    unspent = _unspent(build) if build.is_new else 0
    note = say("farlands-unspent", left=unspent) if unspent else ""
    return Block(note=note, buttons=[checked(build.sight, made)])


def _unspent(build: Build) -> int:
    return sum(max(0, left) for left in build.left.values())


def page(sight: GameSight, creature: Fighter | None, hero_id: str) -> Page | None:
    hero = sites.in_party(sight.find(hero_id))
    if not (hero and hero.hero and hero in sight.creatures and sight.viewer.controls(hero.id)):
        return None
    build = Build(sight, hero)
    after, confirm = Profile(sight, build.result), _confirmation(build)
    verdicts = Block(buttons=list(_verdicts(sight, hero)) if sight.viewer.gm else ())
    pools = [_pool(build, pool) for pool in POOLS]
    is_ready = hero.stage != "draft" and hero.level == 1 and not sight.viewer.gm
    onward = Block(parts=[into_play()] if is_ready and not posts_of(sight, hero.id) else [])
    # The list is long, so it can be confirmed from either end.
    if build.is_new:
        chosen = ("race", "size", "night_vision") if sight.viewer.gm else ("race", "size")
        fields = [origin_field(hero, field) for field in chosen]
        origin = Block(_step(len(POOLS) + 2, say("farlands-origin")), fields, say("farlands-step-origin"))
        blocks = filled(
            verdicts,
            onward,
            name_block(hero),
            _quick_start(build),
            _callings(build),
            # With points still to place, it would read as the end of the first step.
            Block() if _unspent(build) else confirm,
            *pools,
            origin,
            _derived(after),
            confirm,
        )
    else:
        blocks = filled(onward, confirm, *pools, _derived(after), confirm, verdicts)
    return Page(dotted(hero.name, _title(hero)), blocks, _state(hero), list(_pinned(build, after)))
