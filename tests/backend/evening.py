"""An evening of each game, played in the group chat by a GM and four players, and what it leaves there."""

import re
import textwrap
from dataclasses import dataclass

from backend.sandbox import Person
from backend.table.campaign import PARTY
from rules.engine.state.grid import Cell
from tests.backend.club import ANYA, GM

PLAYERS = (ANYA, Person(21, "Борис", "ru"), Person(22, "Вера", "ru"), Person(23, "Гоша", "ru"))
PEOPLE = {person.id: person for person in (GM, *PLAYERS)}
#: The characters in a line of a message on a phone that is 360 px wide.
PHONE_WIDTH = 38

#: The enemies run away after this round, or sooner if only one hero is left standing.
ROUNDS = 4
NEWCOMERS = {"trepet": ("Ждан", "Ольха"), "farlands": ()}
#: With the starter adventure's two, these make seven.
ENEMIES = {"trepet": ("Лучник", "2 волка", "2 мертвяка"), "farlands": ("3 гоблина", "2 волка")}
FIRST_AID = {"trepet": "/wake {name}", "farlands": "/heal {name} 10"}
CHECKS = {"trepet": "М", "farlands": "Выживание 12"}
SCENES = (
    "/scene Из темноты к костру выходят двое, а за их спинами шевелятся кусты. «Сумки на землю», — говорит "
    "тот, что с мечом. Что делаете?",
    "/scene Снова тихо. У каждого из нападавших на шее костяная бирка, а следы уходят на восток.\n"
    "проверка: {check}",
    "/scene Впереди над рекой поднимается дым. Кто-то ждёт вас у переправы и машет фонарём.\n"
    "1. Идём открыто\n2. Обходим берегом",
)
ANSWERS = (
    ("Медленно встаю и кладу руку на рукоять.", "Отступаю за костёр, чтобы видеть всех.",
     "«Сумки пустые. Зато нас четверо».", "Считаю тени в кустах. Пятеро, не меньше."),
    ("Срезаю бирку и подношу к огню.", "Иду по следам, пока хватает света.",
     "Перевязываю тех, кому досталось.", "Слушаю, не вернётся ли кто."),
    ("Машу в ответ.", "Держусь в двух шагах позади.", "Не нравится мне этот фонарь.", "Иду первым."),
)  # fmt: skip
CRIES = ("Спина к спине!", "Левого беру на себя.", "Не дайте им обойти костёр!", "Ну, подходите.")


async def play(club, game):
    """Gives the visible lines of the live card as it stood before each press."""
    await club.say(GM, f"/newgame {game} demo")
    lobby, newcomers = club.keyboard(), NEWCOMERS[game]
    for person in PLAYERS[: len(PLAYERS) - len(newcomers)]:
        await club.press(person, lobby.buttons[0][0], lobby)
    for person, name in zip(PLAYERS[::-1], newcomers, strict=False):
        await club.say(person, f"/join {name}")
    await _scene(club, game, 0)
    for enemy in ENEMIES[game]:
        await club.say(GM, f"/npc {enemy}")
    await club.say(GM, "/fight")
    live = []
    await _fight(club, live)
    sight = club.campaign.sight(PARTY)
    for fallen in (c for c in sight.creatures if c.hero and sight.ruleset.is_out(c)):
        await club.say(GM, FIRST_AID[game].format(name=fallen.name.ru))
    await _scene(club, game, 1)
    await (_journey if game == "trepet" else _night)(club)
    await _scene(club, game, 2)
    return live


async def _scene(club, game, number):
    await club.say(GM, SCENES[number].format(check=CHECKS[game]))
    card = next(m for m in reversed(club.bot_messages()) if _pressable(m, "respond"))
    for person, words in zip(PLAYERS, ANSWERS[number], strict=True):
        await club.say(person, words, reply_to=card)
        if number:
            await club.press(person, _pressable(card, "respond")[0], card)


async def _journey(club):
    await club.act(GM, "event_chance", occasion="road", value=0)
    await club.say(GM, "/travel H6")
    await club.press(GM, "Весь путь")


async def _night(club):
    await club.act(GM, "event_chance", occasion="camp", value=0)
    await club.say(GM, "/camp 12")
    while _pressable(club.bot_messages()[-1], "option"):
        await club.press(GM, club.buttons()[0])
    await club.say(GM, "/pages")
    await club.press(GM, "Привал")
    await club.press(GM, "Ночь проходит")
    while options := _pressable(club.keyboard(), "option"):
        await club.press(GM, options[0])


async def _fight(club, live):
    """Players press their card's buttons and call out in the first round. The GM presses «Авто»."""
    cries = dict(zip(PLAYERS, CRIES, strict=True))
    assert sum(creature.side == "enemy" for creature in club.campaign.sight(PARTY).combatants) == 7
    while (sight := club.campaign.sight(PARTY)).in_fight:
        standing = [c for c in sight.creatures if c.hero and not sight.ruleset.is_out(c)]
        if (sight.fight.round > ROUNDS or len(standing) < 2) and not sight.scene.questions:
            await club.say(GM, "/say Кто ещё стоит на ногах, бросается прочь, в темноту.")
            await club.say(GM, "/endfight")
            while club.campaign.sight(PARTY).in_fight:
                await club.press(GM, _pressable(club.keyboard(), "option")[0])
            return
        if _awaited(club) in cries and not sight.scene.questions:
            await club.say(_awaited(club), f"/say {cries.pop(_awaited(club))}")
        await _turn(club, live)


async def _turn(club, live):
    turn, tried = club.campaign.sight(PARTY).fight.turn, set()
    for _ in range(60):
        sight, card, person = club.campaign.sight(PARTY), _card(club), _awaited(club)
        live.append(visible(card))
        foes = [c.cell for c in sight.creatures if c.side == "enemy" and not sight.ruleset.is_out(c)]
        wanted = ("Бот:",) if person == GM else ("Атака", "Комбинация")
        if person != GM and _gap(sight.current.cell, foes) > 1 and not tried:
            wanted = ("Атака", "Идти", "Комбинация")
        offers = [(w, b) for w in wanted if w not in tried for b in _pressable(card, "offer") if w in b.text]
        if cells := [b for row in card.buttons for b in row if re.fullmatch(r"[A-Z]\d+", b.text)]:
            button = min(cells, key=lambda b: _gap(Cell.parse(b.text), foes))
        elif options := _pressable(card, "option") or [b for b in card.buttons[0] if "Да, точно" in b.text]:
            button = options[0]
        elif offers:
            word, button = offers[0]
            tried.add(word)
        else:
            button = next(b for b in _pressable(card, "offer") if "Конец хода" in b.text)
        assert await club.press(person, button, card) == ""
        if not (sight := club.campaign.sight(PARTY)).in_fight or sight.fight.turn != turn:
            return
    raise AssertionError(f"The turn does not end: {card.text}")


def _gap(cell, foes):
    return min(map(cell.distance, foes), default=0)


def _pressable(message, *kinds):
    return [button for row in message.buttons for button in row if (button.data or "").startswith(kinds)]


def _card(club):
    return next(m for m in reversed(club.bot_messages()) if m.buttons and "Ждём" in m.text)


def _awaited(club):
    return PEOPLE[int(_card(club).html.rpartition("tg://user?id=")[2].partition('"')[0])]


def visible(message):
    """The message's lines of text. A folded quote is one line, and so is a picture."""
    units = message.text.encode("utf-16-le")
    for fold in reversed([e for e in message.entities if e["type"] == "expandable_blockquote"]):
        start, end = 2 * fold["offset"], 2 * (fold["offset"] + fold["length"])
        units = units[:start] + "▸".encode("utf-16-le") + units[end:]
    lines = [line for line in units.decode("utf-16-le").split("\n") if line.strip()]
    return lines or ["🖼"]


@dataclass(frozen=True)
class Counts:
    own: int
    bot: int
    #: Every message that rang, even if it has been deleted since.
    with_sound: int
    lines: int
    phone_lines: int


def counts(club):
    """The group chat as it finally stands. The lines are the bot's."""
    to_group = (c for c in club.telegram.calls if c.ok and c.params.get("chat_id") == club.group)
    sent = [call for call in to_group if call.method.lower().startswith("send")]
    messages = club.telegram.messages(club.group)
    lines = [line for message in messages if message.from_bot for line in visible(message)]
    return Counts(
        own=sum(m.sender in PEOPLE.values() for m in messages),
        bot=sum(m.from_bot for m in messages),
        with_sound=sum(not call.params.get("disable_notification") for call in sent),
        lines=len(lines),
        phone_lines=sum(len(textwrap.wrap(line, PHONE_WIDTH)) for line in lines),
    )
