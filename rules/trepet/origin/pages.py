"""The questionnaire and the life periods, as their player and the GM see them."""

from rules.engine.display.pages import Block, Button, FormField, Page, Part, Row
from rules.engine.language.phrases import Value, joined, say
from rules.engine.steps.choices import Draft, Option
from rules.features.requests import records as requests
from rules.features.requests.pages import answer_buttons
from rules.trepet.book import GameSight
from rules.trepet.crafts import bench
from rules.trepet.origin import library, periods, questionnaire
from rules.trepet.origin.form import is_editable
from rules.trepet.origin.questionnaire import ENDINGS, Ending, Period
from rules.trepet.state import Fighter

SECTIONS = ("basics", "look", "nature", "history")


def form_summary(sight: GameSight, hero: Fighter) -> Value:
    status, asked = questionnaire.of(sight, hero).status, len(sight.book.questionnaire)
    if hero.ready_made and not questionnaire.of(sight, hero).answers:
        return say("trepet-form-optional")
    if status == "draft":
        return say("trepet-form-progress", done=asked - len(questionnaire.unfinished(sight, hero)), all=asked)
    return say(f"trepet-form-status-{status}")


def form(sight: GameSight, hero: Fighter, section: str = "") -> Page | None:
    if section:
        return _section(sight, hero, section) if section in SECTIONS else None
    saved = questionnaire.of(sight, hero)
    buttons = [b for sent in requests.waiting(sight, "form", hero) for b in answer_buttons(sight, sent)]
    if saved.status in ("draft", "returned"):
        refusal = say("trepet-form-fill-first") if questionnaire.unfinished(sight, hero) else None
        buttons.append(
            Button(
                say("trepet-action-form-send"),
                {"type": "form_send", "actor": hero.id},
                refusal=refusal,
                primary=True,
            )
        )
    lead = joined(form_summary(sight, hero), saved.remark, separator=": ")
    return Page(
        say("trepet-page-form"),
        [Block(parts=[_link(sight, hero, s) for s in SECTIONS], buttons=buttons)],
        lead,
    )


def _link(sight: GameSight, hero: Fighter, section: str) -> Row:
    asked = sum(query.section == section for query in sight.book.questionnaire.values())
    done = asked - len(questionnaire.unfinished(sight, hero, section))
    return Row(
        say(f"trepet-form-{section}"), f"{done}/{asked}", done=done == asked, page=f"form/{hero.id}/{section}"
    )


def _section(sight: GameSight, hero: Fighter, section: str) -> Page:
    parts: list[Part] = []
    for key, query in sight.book.questionnaire.items():
        if query.section != section:
            continue
        value, choices = questionnaire.answer(sight, hero, key), questionnaire.choices(sight, key)
        if not is_editable(sight, hero):
            parts.append(Row(query.label, note=next((c.label for c in choices if c.value == value), value)))
            continue
        if choices and value:
            choices = [*choices, Option("", "—")]
        hint = say("trepet-form-hint", count=query.count) if query.count > 1 else ""
        problem = (questionnaire.problem(sight, hero, key) or "") if value else ""
        draft = {"type": "form", "actor": hero.id, "field": key}
        parts.append(
            FormField(
                query.label,
                draft,
                value,
                hint=hint,
                choices=choices,
                long=query.long,
                problem=problem,
                optional=True,
            )
        )
    portrait = (
        [Button(say("action-portrait"), {"type": "portrait", "actor": hero.id})] if section == "look" else []
    )
    following = SECTIONS[SECTIONS.index(section) + 1 :]
    onward = (
        _link(sight, hero, following[0])
        if following
        else Row(say("trepet-form-review"), page=f"form/{hero.id}")
    )
    note = say("trepet-form-autosave") if is_editable(sight, hero) else ""
    return Page(
        say(f"trepet-form-{section}"), [Block(parts=parts, buttons=portrait), Block(parts=[onward])], note
    )


def life_summary(sight: GameSight, hero: Fighter) -> Value:
    lived = sum(period.chosen is not None for period in questionnaire.of(sight, hero).periods)
    return say("trepet-periods-lived", done=lived, all=questionnaire.PERIODS)


def life(sight: GameSight, hero: Fighter, number: str = "") -> Page | None:
    saved = questionnaire.of(sight, hero)
    numbered = {str(n): period for n, period in enumerate(saved.periods, 1)}
    if saved.status != "approved":
        return Page(say("trepet-page-life"), [], say("trepet-form-not-approved", who=hero.name))
    if number:
        return _period(sight, hero, int(number), numbered[number]) if number in numbered else None
    rows = []
    for key, period in numbered.items():
        trait = None if period.chosen is None else period.endings[period.chosen].trait
        state = (
            trait.name if trait else say("trepet-period-open" if period.offered else "trepet-period-unready")
        )
        told = questionnaire.answer(sight, hero, f"period{key}")
        title = say("trepet-period", number=int(key))
        rows.append(
            Row(
                title,
                state,
                told[:80] + "…" * bool(told[80:]),
                done=bool(trait),
                page=f"life/{hero.id}/{key}",
            )
        )
    return Page(say("trepet-page-life"), [Block(parts=rows)], life_summary(sight, hero))


def _period(sight: GameSight, hero: Fighter, number: int, period: Period) -> Page:
    gm, moves = sight.viewer.knows_secrets, periods.moves(period)
    draft: Draft = {"type": "period", "creature": hero.id, "period": number}
    scene: list[Part] = [Row(say("trepet-period-scene"), note=period.scene)] if period.scene else []
    if gm and "scene" in moves:
        scene = [
            FormField(
                say("trepet-period-scene"),
                {**draft, "move": "scene"},
                period.scene,
                "text",
                long=True,
                optional=True,
            )
        ]
    rows = []
    for at, ending in enumerate(period.endings, 1):
        buttons = []
        if period.is_open:
            buttons.append(
                Button(
                    say("trepet-choose"), {"type": "ending", "actor": hero.id, "period": number, "ending": at}
                )
            )
        elif gm and "remove" in moves:
            buttons.append(Button(say("trepet-remove"), {**draft, "move": "remove", "ending": at}))
        if period.chosen in (None, at - 1):
            rows.append(
                Row(
                    ending.text,
                    note=_reward(sight, ending),
                    buttons=buttons,
                    done=None if period.chosen is None else True,
                )
            )
    buttons = [
        Button(say(f"trepet-period-{move}"), {**draft, "move": move}, primary=move in ("offer", "add"))
        for move in moves
        if gm and move not in ("scene", "remove")
    ]
    note = (
        ""
        if period.offered
        else say("trepet-endings-count", have=len(rows), need=ENDINGS)
        if gm
        else say("trepet-period-wait")
    )
    blocks = [*([Block(parts=scene)] if scene else []), Block(say("trepet-ask-ending"), rows, note, buttons)]
    return Page(
        say("trepet-period", number=number), blocks, questionnaire.answer(sight, hero, f"period{number}")
    )


def _reward(sight: GameSight, ending: Ending) -> Value:
    if not ending.trait:
        return ""
    trait = say("trepet-noted", name=ending.trait.name, note=library.summary(sight, ending.trait))
    return joined(trait, bench.thing(sight, ending.item).name, separator=" · ")
