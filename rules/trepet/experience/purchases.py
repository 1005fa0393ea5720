"""Spending ОО. A reroll is instant; anything else sets its price aside and waits for the GM."""

from pydantic import Field

from rules.engine.action import CreatureAction, Steps
from rules.engine.language.phrases import Phrase, Refusal, Value, joined, say
from rules.engine.referee.permits import is_waived
from rules.engine.steps import readers
from rules.engine.steps.choices import Asking, Option, Step, insist
from rules.engine.steps.prompts import ask_text, clean_text
from rules.features.bestiary import knowledge
from rules.features.requests import gm_requests
from rules.trepet.book import GamePlay, GameSight
from rules.trepet.character import checks, mishaps, wounds
from rules.trepet.character.conditions import need_able, need_control, need_hero, need_life
from rules.trepet.character.personal_state import CheckDie, Mishap, Work
from rules.trepet.combat import pool
from rules.trepet.crafts import skill, work
from rules.trepet.gear.actions import consumables
from rules.trepet.house_rules import house_numbers
from rules.trepet.origin import library
from rules.trepet.people import cards
from rules.trepet.state import Fighter
from rules.trepet.survival import ailments, will

REROLLS = ("reroll", "reroll_all")
#: The ways in which the player says in words what they are after.
_WISHES = ("identify", "find", "knowledge")
OTHER = "other"
#: The mishaps that the GM's bonuses know by another name.
_ROLL_KINDS = {"remedy": "check", "control": "will", "token": "will"}


def available(sight: GameSight, hero: Fighter) -> int:
    return hero.experience - sum(request.amount for request in gm_requests.waiting(sight, "purchase", hero))


def ways(sight: GameSight, hero: Fighter) -> list[Option]:
    options = []
    for way in sight.book.prices:
        price = house_numbers.price(sight, way)
        hint = say("trepet-price-a-level" if way == "craft" else "trepet-price", price=price)
        refusal = _pointless(sight, hero, way) or _short(sight, hero, price)
        options.append(Option(way, say(f"trepet-buy-{way}"), hint, (way,), refusal))
    return options


def shortage(price: int, have: int) -> Phrase | None:
    return say("trepet-xp-short", need=price, have=have).waivable("price") if price > have else None


def _short(sight: GameSight, hero: Fighter, price: int) -> Phrase | None:
    return None if is_waived(hero, "price") else shortage(price, available(sight, hero))


def _due(sight: GameSight, hero: Fighter, price: int) -> int:
    """The price to pay. A hero for whom the GM has waived it pays no more ОО than there are."""
    return max(0, min(price, available(sight, hero))) if is_waived(hero, "price") else price


def _pointless(sight: GameSight, hero: Fighter, way: str) -> Phrase | None:
    failed = _failed(sight, hero)
    if way in REROLLS and not (_unspent(sight, hero) or failed or (hero.work and hero.work.rolls)):
        return say("trepet-nothing-to-reroll")
    if way == "check" and not failed:
        return say("trepet-no-failed-check")
    if way == "stage" and not hero.work:
        return say("trepet-no-work")
    if way == "untrait" and not hero.traits:
        return say("trepet-no-traits")
    if way == "relations" and not cards.everyone(sight):
        return say("trepet-no-people")
    return None


def _failed(sight: GameSight, hero: Fighter) -> tuple[CheckDie, ...]:
    mishap = mishaps.open_to(sight, hero)
    return (mishap.die,) if mishap else hero.failed_check


def _unspent(sight: GameSight, hero: Fighter) -> list[pool.Rolled]:
    is_up = sight.current == hero and not sight.blocking_question
    return [rolled for rolled in pool.hand(sight, hero) if not rolled.spent] if is_up else []


class Spend(CreatureAction, type="spend"):
    """Spend ОО on a reroll, or ask the GM for anything else that they buy."""

    way: str = Field(description="A key that the action's step offers, such as `reroll` or `recipe`.")
    subject: str | None = Field(None, description="The die, craft, person, trait or recipe.")
    text: str | None = Field(None, description="What to identify, find or learn.")

    icon = "graduation-cap"
    commands = ("xp",)
    menu = "page"
    actor_conditions = (need_hero, need_life)

    def ask(self, sight: GameSight, hero: Fighter) -> Steps:
        options = sorted(ways(sight, hero), key=lambda option: bool(option.refusal))
        if options[0].refusal and not (hero.experience or is_waived(hero, "price")):
            options.insert(0, Option("", "—", refusal=say("trepet-no-xp").waivable("price"), unlisted=True))
        way = yield Step("way", say("trepet-ask-way", have=available(sight, hero)), options)
        price = house_numbers.price(sight, way)
        if way in REROLLS:
            return (yield from _any_reroll(sight, hero, _due(sight, hero, price), way))
        subject, shown = yield from _subject(sight, hero, way)
        if way == "craft":
            price *= skill.level(sight, hero, subject) + 1
        price = _due(sight, hero, price)
        wanted = joined(say(f"trepet-buy-{way}"), shown, separator=": ")
        wish = say("trepet-matter-purchase", who=hero.name, wish=wanted, price=price)

        def change(play: GamePlay) -> None:
            gm_requests.file(play, "purchase", hero, wish, subject=way, detail=subject, amount=price)
            # In the group chat, the requests already made were not in sight.
            insist(shortage(price, available(play, hero) + price))
            with play.privately(hero):
                play.tell("trepet-requested", request=wish)

        return change


def _subject(sight: GameSight, hero: Fighter, way: str) -> Asking[tuple[str, Value]]:
    """What the purchase is about, as it is stored and as it reads."""
    if way == "check":
        mishap = mishaps.open_to(sight, hero)
        names = joined(*(die.name for die in _failed(sight, hero)), separator="+")
        return mishap.kind if mishap else "", names
    if way == "stage" and hero.work:
        return f"{hero.work.id}:{hero.work.stage}", hero.work.stage_name
    if way == "identify" and (strangers := knowledge.strangers(sight)):
        kinds = dict.fromkeys(map(knowledge.species_name, strangers))
        seen = [Option(kind.ru, kind) for kind in kinds]
        who = readers.only(hero)
        typed = yield Step("text", say("trepet-ask-wish"), seen, "text", long=True, readers=who)
        if not (text := clean_text(typed)):
            raise Refusal("text-needed").at("text")
        return text, next((kind for kind in kinds if kind.ru == text), text)
    options = [] if way in _WISHES else _subjects(sight, hero, way)
    subject = (yield Step("subject", say(f"trepet-buy-{way}"), options)) if options else OTHER
    if subject != OTHER:
        return subject, next(option.label for option in options if option.value == subject)
    text = yield from ask_text("text", say("trepet-ask-wish"), readers.only(hero))
    return text, text


def _subjects(sight: GameSight, hero: Fighter, way: str) -> list[Option]:
    book, other = sight.book, Option(OTHER, say("trepet-something-else"))
    options = []
    if way == "craft":
        for craft, name in book.crafts.items():
            level = skill.level(sight, hero, craft) + 1
            price = house_numbers.price(sight, way) * level
            refusal = say("trepet-craft-mastered") if level > skill.TOP_LEVEL else _short(sight, hero, price)
            options.append(Option(craft, name, say("trepet-price", price=price), refusal=refusal))
        return options
    if way == "relations":
        for person in cards.everyone(sight):
            refusal = say("trepet-attitude-best") if person.attitude == cards.WARMEST else None
            options.append(Option(person.id, person.name, cards.attitude(person.attitude), refusal=refusal))
        return options
    if way == "untrait":
        return [Option(trait.name.en, trait.name, library.summary(sight, trait)) for trait in hero.traits]
    if way == "trait":
        wanted = (
            (key, t) for key, t in book.traits.items() if t.kind in ("good", "mixed") and t not in hero.traits
        )
        return [*(Option(key, trait.name, library.summary(sight, trait)) for key, trait in wanted), other]
    return [*new_recipes(sight, hero), other]


def new_recipes(sight: GameSight, hero: Fighter) -> list[Option]:
    known = skill.known(sight, hero)
    return [Option(key, recipe.name) for key, recipe in sight.book.recipes.items() if key not in known]


def pay(play: GamePlay, hero: Fighter, way: str, price: int) -> Fighter:
    hero = play.change(hero, experience=play.fresh(hero).experience - price)
    play.tell("trepet-xp-spent", who=hero, way=say(f"trepet-buy-{way}"), price=price, left=hero.experience)
    return hero


def _any_reroll(sight: GameSight, hero: Fighter, price: int, way: str) -> Steps:
    mishap, hand = mishaps.open_to(sight, hero), _unspent(sight, hero)
    if mishap and (mishap.kind == "control" or not hand):
        if mishap.kind != "control":
            need_control(sight, hero)
        return lambda play: _reroll_mishap(play, _charged(play, hero, way, price), mishap)
    need_able(sight, hero)
    job: Work | None = hero.work
    if job and not (hand or hero.failed_check):
        return lambda play: work.reroll(play, _charged(play, hero, way, price), job, way == "reroll_all")
    return (yield from _reroll(sight, hero, price, every=way == "reroll_all"))


def _charged(play: GamePlay, hero: Fighter, way: str, price: int) -> Fighter:
    insist(shortage(price, available(play, hero)))
    return pay(play, hero, way, price)


def _reroll_mishap(play: GamePlay, hero: Fighter, mishap: Mishap) -> None:
    roll = pool.begin(play, hero, _ROLL_KINDS.get(mishap.kind, mishap.kind))
    die = checks.throw(roll, mishap.die.name, mishap.die.lucky)
    shown = pool.show_face(die.name, die.face, die.passed)
    play.tell("trepet-check-passed" if die.passed else "trepet-check-failed", who=hero, dice=shown)
    if die.passed:
        undo_mishap(play, hero, mishap)
        _drop_wish_to_pass(play, hero)


def undo_mishap(play: GamePlay, hero: Fighter, mishap: Mishap) -> None:
    play.change(hero, mishap=None)
    if mishap.disease:
        ailments.lift(play, hero, [mishap.disease])
    elif mishap.treatment:
        consumables.take_effect(play, hero, mishap.treatment)
    elif mishap.kind == "control":
        play.change(hero, control=mishap.control)
        play.tell("trepet-control-taken", who=hero, control=say(f"trepet-control-{mishap.control}"))
    elif mishap.kind == "token":
        play.tell("trepet-will-token-bought", who=hero, tokens=will.add_token(play, hero))
    else:
        wounds.set_life(play, hero, "awake" if mishap.was_awake else "unconscious")


def _drop_wish_to_pass(play: GamePlay, hero: Fighter) -> None:
    """The pass that was asked for is no longer worth paying for."""
    asked = gm_requests.waiting(play, "purchase", hero)
    gm_requests.close(play, *(request for request in asked if request.subject == "check"))


def _reroll(sight: GameSight, hero: Fighter, price: int, every: bool) -> Steps:
    """Reroll dice of the pool in the hero's own turn, and otherwise of the check that has just failed."""
    hand = _unspent(sight, hero)
    dice = [(r.die.id, r.die.name, r.face, r.lucky) for r in hand]
    dice = dice or [(str(at), die.name, die.face, die.passed) for at, die in enumerate(hero.failed_check)]
    dice.sort(key=lambda die: die[3])
    options = [Option(key, name, face, risky=lucky) for key, name, face, lucky in dice]
    chosen = {key for key, *_ in dice}
    if not every:
        if mishap := mishaps.open_to(sight, hero):
            options.insert(0, Option(mishap.kind, mishap.die.name, mishap.die.face))
        chosen = {(yield Step("subject", say("trepet-ask-reroll"), options, obvious=True))}
        if mishap and mishap.kind in chosen:
            return lambda play: _reroll_mishap(play, _charged(play, hero, "reroll", price), mishap)

    def change(play: GamePlay) -> None:
        paid = _charged(play, hero, "reroll_all" if every else "reroll", price)
        if hand:
            play.tell("trepet-rolled", who=hero, dice=pool.shown(pool.throw_again(play, paid, chosen)))
        else:
            roll = pool.begin(play, paid, "check")
            again = (
                checks.throw(roll, d.name, d.lucky) if str(at) in chosen else d
                for at, d in enumerate(hero.failed_check)
            )
            if checks.conclude(play, paid, tuple(again)):
                _drop_wish_to_pass(play, hero)

    return change
