"""The questionnaire and the life periods, as their player and the GM see them."""

from functools import partial

from rules.engine.display.pages import Blank, Block, BlockPart, FormField, Interview, Page, Row
from rules.engine.display.tasks import into_play
from rules.engine.language.phrases import Text, Value, dotted, joined, say
from rules.engine.steps.buttons import button
from rules.engine.steps.choices import Option
from rules.features.creatures.naming import name_block
from rules.features.creatures.portraits import Portrait
from rules.features.requests import gm_requests
from rules.features.requests.pages import answer_buttons
from rules.features.story.posts import posts_of
from rules.trepet.book import GameSight, noted
from rules.trepet.crafts import bench
from rules.trepet.display.hero_pages import HeroPage
from rules.trepet.origin import library, periods, questionnaire, quick_start
from rules.trepet.origin.form import Fill, Send, is_editable
from rules.trepet.origin.periods import Choose, Prepare
from rules.trepet.origin.questionnaire import ENDINGS, Ending, Period
from rules.trepet.state import Fighter

_NOTE_LENGTH = 80
SECTIONS = ("basics", "look", "nature", "history")


def form_summary(sight: GameSight, hero: Fighter) -> Value:
    status, asked = questionnaire.of(sight, hero).status, len(sight.book.questionnaire)
    if hero.ready_made and not questionnaire.of(sight, hero).answers:
        return say("trepet-form-optional")
    if status == "draft":
        return say("trepet-form-progress", done=asked - len(questionnaire.unfinished(sight, hero)), all=asked)
    return say(f"trepet-form-status-{status}")


def is_form_due(sight: GameSight, hero: Fighter) -> bool:
    status = questionnaire.of(sight, hero).status
    return not sight.viewer.gm and (status == "returned" or (status == "draft" and not hero.ready_made))


def form(sight: GameSight, hero: Fighter) -> Page:
    saved = questionnaire.of(sight, hero)
    buttons = [b for sent in gm_requests.waiting(sight, "form", hero) for b in answer_buttons(sight, sent)]
    if saved.status in ("draft", "returned"):
        refusal = say("trepet-form-fill-first") if questionnaire.unfinished(sight, hero) else None
        buttons.append(button(Send, actor=hero.id, refusal=refusal, primary=True))
    lead = joined(form_summary(sight, hero), saved.remark, separator=": ")
    links = [_link(sight, hero, section) for section in SECTIONS]
    quick = quick_start.offer(sight, hero)
    steps = Block(say("trepet-form-by-steps") if quick else "", links, buttons=buttons)
    name = [name_block(hero)] if saved.status != "approved" and not hero.ready_made else []
    blocks = [*name, *quick, *_onward(sight, hero), steps]
    return Page(say("trepet-page-form"), blocks, lead, interview=_interview(sight, hero))


def _interview(sight: GameSight, hero: Fighter) -> Interview | None:
    saved = questionnaire.of(sight, hero)
    if saved.status == "approved":
        return None
    # The full name starts out filled in, but an untouched questionnaire still begins with it.
    waiting = {*questionnaire.unfinished(sight, hero), *(() if saved.answers else ("name",))}
    blanks = [
        Blank(
            f"form/{hero.id}/{query.section}",
            Fill.draft(actor=hero.id, field=key),
            key in waiting,
            say(f"trepet-form-{query.section}-about"),
            [button(Portrait, actor=hero.id)] if key == "picture" else (),
        )
        for key, query in sight.book.questionnaire.items()
    ]
    return Interview(blanks, f"form/{hero.id}")


def _onward(sight: GameSight, hero: Fighter) -> list[Block]:
    """What follows the questionnaire, once it has left the player's hands."""
    saved, rows = questionnaire.of(sight, hero), []
    if saved.status == "approved" and any(period.chosen is None for period in saved.periods):
        rows.append(Row(say("trepet-page-life"), note=_life_note(sight, hero), page=f"life/{hero.id}"))
    if saved.status in ("sent", "approved") and _is_yet_to_play(sight, hero):
        rows.append(into_play())
    return [Block(parts=rows)] if rows else []


def _life_note(sight: GameSight, hero: Fighter) -> Value:
    """Says whose move it is, since a player can choose only what the GM has offered."""
    saved = questionnaire.of(sight, hero).periods
    is_unready = not all(period.offered for period in saved)
    if is_unready and sight.viewer.gm:
        return say("trepet-life-to-prepare")
    if is_unready and not any(period.is_open for period in saved):
        return say("trepet-life-awaited")
    return say("trepet-life-about")


def _is_yet_to_play(sight: GameSight, hero: Fighter) -> bool:
    return not sight.viewer.gm and not posts_of(sight, hero.id)


def _link(sight: GameSight, hero: Fighter, section: str) -> Row:
    asked = sum(query.section == section for query in sight.book.questionnaire.values())
    done = asked - len(questionnaire.unfinished(sight, hero, section))
    return Row(
        say(f"trepet-form-{section}"),
        f"{done}/{asked}",
        say(f"trepet-form-{section}-about"),
        done=done == asked,
        progress=(done, asked) if 0 < done < asked else None,
        page=f"form/{hero.id}/{section}",
    )


def _answer(sight: GameSight, hero: Fighter, key: str) -> BlockPart:
    query = sight.book.questionnaire[key]
    value, choices = questionnaire.shown(sight, hero, key), questionnaire.choices(sight, key)
    if not is_editable(sight, hero):
        return Row(query.label, note=next((c.label for c in choices if c.value == value), value))
    if choices and value:
        choices = [*choices, Option("", "—")]
    count = say("trepet-form-hint", count=query.count) if query.count else ""
    hint = joined(count, query.about or "", separator=" ") if count or query.about else ""
    problem = (questionnaire.problem(sight, hero, key) or "") if value else ""
    draft = Fill.draft(actor=hero.id, field=key)
    return FormField(
        query.label, draft, value, hint=hint, choices=choices, long=query.long, problem=problem, optional=True
    )


def form_section(sight: GameSight, hero: Fighter, section: str) -> Page | None:
    if section not in SECTIONS:
        return None
    parts = [_answer(sight, hero, key) for key, q in sight.book.questionnaire.items() if q.section == section]
    portrait = [button(Portrait, actor=hero.id)] if section == "look" else []
    following = SECTIONS[SECTIONS.index(section) + 1 :]
    review = Row(say("trepet-form-review"), page=f"form/{hero.id}")
    onward = _link(sight, hero, following[0]) if following else review
    step = say("trepet-form-step", number=SECTIONS.index(section) + 1, all=len(SECTIONS))
    note = joined(step, say(f"trepet-form-{section}-about"), say("trepet-form-autosave"), separator=" ")
    blocks = [Block(parts=parts, buttons=portrait), Block(parts=[onward]), *quick_start.offer(sight, hero)]
    lead = note if is_editable(sight, hero) else ""
    return Page(say(f"trepet-form-{section}"), blocks, lead, interview=_interview(sight, hero))


def life_summary(sight: GameSight, hero: Fighter) -> Value:
    lived = sum(period.chosen is not None for period in questionnaire.of(sight, hero).periods)
    return say("trepet-periods-lived", done=lived, all=questionnaire.PERIODS)


def is_approved(sight: GameSight, hero: Fighter) -> bool:
    return questionnaire.of(sight, hero).status == "approved"


def is_life_due(sight: GameSight, hero: Fighter) -> bool:
    """A player has an ending to choose, or the GM has the next period to offer."""
    saved = questionnaire.of(sight, hero).periods
    is_open = any(period.is_open for period in saved)
    if sight.viewer.gm:
        return not is_open and not all(period.offered for period in saved)
    return is_open


def life_period(sight: GameSight, hero: Fighter, number: str) -> Page | None:
    if not is_approved(sight, hero):
        return life(sight, hero)
    numbered = {str(n): period for n, period in enumerate(questionnaire.of(sight, hero).periods, 1)}
    return _period(sight, hero, int(number), numbered[number]) if number in numbered else None


def life(sight: GameSight, hero: Fighter) -> Page:
    if not is_approved(sight, hero):
        return Page(say("trepet-page-life"), [], say("trepet-form-not-approved", who=hero.name))
    rows = []
    for number, period in enumerate(questionnaire.of(sight, hero).periods, 1):
        trait = None if period.chosen is None else period.endings[period.chosen].trait
        state = say("trepet-period-open" if period.offered else "trepet-period-unready")
        told = questionnaire.shown(sight, hero, f"period{number}")
        if not isinstance(told, Text) and len(told) > _NOTE_LENGTH:
            told = told[:_NOTE_LENGTH] + "…"
        title, page = say("trepet-period", number=number), f"life/{hero.id}/{number}"
        rows.append(Row(title, trait.name if trait else state, told, done=bool(trait), page=page))
    blocks = [Block(parts=rows, note=_life_note(sight, hero))]
    if _is_yet_to_play(sight, hero):
        blocks.append(Block(parts=[into_play()]))
    return Page(say("trepet-page-life"), blocks, life_summary(sight, hero))


def _period(sight: GameSight, hero: Fighter, number: int, period: Period) -> Page:
    gm, moves = sight.viewer.knows_secrets, periods.moves(period)
    prepare = partial(button, Prepare, creature=hero.id, period=number)
    scene: list[BlockPart] = [Row(say("trepet-period-scene"), note=period.scene)] if period.scene else []
    if gm and "scene" in moves:
        draft = Prepare.draft(creature=hero.id, period=number, move="scene")
        scene = [FormField(say("trepet-period-scene"), draft, period.scene, "text", long=True, optional=True)]
    rows = []
    for at, ending in enumerate(period.endings, 1):
        buttons = []
        if period.is_open:
            buttons.append(button(Choose, say("trepet-choose"), actor=hero.id, period=number, ending=at))
        elif gm and "remove" in moves:
            buttons.append(prepare(say("trepet-remove"), move="remove", ending=at))
        if period.chosen in (None, at - 1):
            done = None if period.chosen is None else True
            rows.append(Row(ending.text, note=_reward(sight, ending), buttons=buttons, done=done))
    buttons = [
        prepare(say(f"trepet-period-{move}"), move=move, primary=move in ("offer", "add"))
        for move in moves
        if gm and move not in ("scene", "remove")
    ]
    note: Value = ""
    if not period.offered:
        note = say("trepet-endings-count", have=len(rows), need=ENDINGS) if gm else say("trepet-period-wait")
    blocks = [Block(parts=scene)] if scene else []
    blocks.append(Block(say("trepet-ask-ending"), rows, note, buttons))
    if period.chosen is not None or (gm and period.offered):
        blocks.append(Block(parts=[_next_period(sight, hero, number)]))
    return Page(
        say("trepet-period", number=number), blocks, questionnaire.shown(sight, hero, f"period{number}")
    )


def _next_period(sight: GameSight, hero: Fighter, after: int) -> Row:
    """The next period in which the viewer has something to do, or else the list of them."""
    for number, period in enumerate(questionnaire.of(sight, hero).periods, 1):
        if number != after and (not period.offered if sight.viewer.gm else period.is_open):
            return Row(say("trepet-period-next", number=number), page=f"life/{hero.id}/{number}")
    return Row(say("trepet-page-life"), life_summary(sight, hero), page=f"life/{hero.id}")


def _reward(sight: GameSight, ending: Ending) -> Value:
    if not ending.trait:
        return ""
    trait = noted(ending.trait.name, library.summary(sight, ending.trait))
    return dotted(trait, bench.thing(sight, ending.item).name)


FORM = HeroPage("form", "clipboard-pen", form, form_summary, form_section, private=True, is_due=is_form_due)
LIFE = HeroPage(
    "life",
    "milestone",
    life,
    life_summary,
    life_period,
    private=True,
    is_listed=is_approved,
    is_due=is_life_due,
)
