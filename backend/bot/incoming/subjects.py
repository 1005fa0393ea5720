"""Whom a typed command is about: the giver, the recipient, a side. `arguments` reads the rest of it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from backend.bot.incoming.arguments import MOST_NAME_WORDS, Command, Unread, is_preposition, nearest
from backend.table.input.answers import MOST_SUGGESTED, Doubt, count_in, is_all_money, spellings
from rules.engine.action import Action, CreatureAction, GmAction
from rules.engine.gear.heaps import STASH
from rules.engine.language.counts import is_all, read_count
from rules.engine.language.names import by_prefix, containing, fold, meant, same
from rules.engine.language.phrases import Refusal, joined, say
from rules.engine.scene.placement import sides
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature, by_name
from rules.engine.steps.choices import Draft, Forbidden, Irrelevant, Scalar, Step, creature_option
from rules.engine.steps.offers import Progress
from rules.engine.steps.prompts import side_option
from rules.features.creatures.bands import FormBand
from rules.features.creatures.each import Each
from rules.features.gear.loot import Take
from rules.features.gear.transfers import Hand, Pay, Stash

_AND, _FROM = ("и", "and"), ("от", "from")
_MOST_REORDERED = 8
_EVERYONE = ("всем", "всех", "каждому", "каждого", "everyone", "everybody")
_WHOLE_SIDE = {
    "party": ("все игроки", "все герои", "все персонажи", "all players", "all heroes", "all characters"),
    "enemy": ("all enemies",),
}


def read_words(
    sight: AnySight, action_type: type[Action], words: Sequence[str], noted: dict[str, Scalar] | None = None
) -> Progress:
    """Walk the steps as far as the words lead. `noted` keeps what was read before a refusal."""
    noted = {} if noted is None else noted
    try:
        action_type.authorise(sight)
    except Refusal:
        # No word has been read yet, but a waiver must go to the actor whom the command names.
        named = _subjects(sight, words)[0] if issubclass(action_type, CreatureAction) else []
        if len(named) == 1 and sight.viewer.controls(named[0].id):
            noted["actor"] = named[0].id
        raise
    start = next(iter(action_type.drafts(sight)), {})
    command = Command(sight, action_type, words, start, noted)
    if words and action_type is FormBand:
        return _read_band(command)
    if words and issubclass(action_type, GmAction) and action_type.subject:
        return _read_for_subject(command)
    if not (words and issubclass(action_type, CreatureAction) and action_type.count_field()):
        return command.read()
    try:
        return _read_transfer(command) if action_type.recipient else _in_any_order(command)
    except (Unread, Irrelevant) as refusal:
        if action_type is Take and isinstance(refusal, Unread):
            return _from_any_heap(command)
        if action_type in (Hand, Stash) and _has_sum(command):
            words = [*words, STASH] if action_type is Stash else words
            return _read_transfer(replace(command, action_type=Pay, words=words, asked=(Pay.recipient,)))
        raise


def find_creatures(typed: str, among: Sequence[Creature]) -> list[Creature]:
    return meant(typed, by_name(among))


def unknown_name(typed: str, among: Sequence[Creature]) -> Refusal:
    return Refusal("word-unknown", text=typed[:40], choices=nearest(typed, [*map(creature_option, among)]))


def find_in_full(sight: AnySight, typed: str, among: Sequence[Creature]) -> list[Creature]:
    """The creature with this whole name, or all of «отряд»."""
    return _one(typed, same(typed, by_name(among))) or [c for c in named_side(sight, typed) if c in among]


def split_name(sight: AnySight, text: str, among: Sequence[Creature]) -> tuple[list[Creature], str]:
    """The creatures that the first words name, and the rest of the text as it was typed."""
    ends = [word.end() for word in re.finditer(r"\S+", text)][:MOST_NAME_WORDS]
    for end in reversed(ends):
        typed = text[:end].rstrip(":,")
        if found := _one(typed, find_creatures(typed, among)) or find_in_full(sight, typed, among):
            return found, text[end:].strip()
    raise unknown_name(text[: ends[0]], among)


def _one(typed: str, found: list[Creature]) -> list[Creature]:
    if len(found) > 1:
        raise Refusal("word-ambiguous", text=typed[:40], choices=joined(*(c.name for c in found)))
    return found


def named_side(sight: AnySight, typed: str) -> list[Creature]:
    """Everyone of «отряд» or «враги», unless a creature goes by that name. «Всем» is the party."""
    named = [
        (members, spellings(side_option(side), False, *_WHOLE_SIDE[side]))
        for side, members in sides(sight).items()
    ]
    found = same("party" if fold(typed) in _EVERYONE else typed, named)
    return found[0] if found and not same(typed, by_name(sight.creatures)) else []


def _read_for_subject(command: Command) -> Progress:
    """A GM's action on one creature or several, who are named first or last: `/give 3 факела Ире`."""
    words = command.words
    try:
        return _for_several(command).read()
    except Unread:
        if "creature" in command.noted or "creatures" in command.noted:
            raise
        for cut in range(1, len(words)):
            is_short = len(words) - cut <= _MOST_REORDERED
            if is_short and (_subjects(command.sight, words[cut:])[1] == [] or is_all(" ".join(words[cut:]))):
                rest = words[: cut - (cut > 1 and is_preposition(words[cut - 1]))]
                return _for_several(replace(command, words=[*words[cut:], *rest])).read()
        raise


def _read_band(command: Command) -> Progress:
    """A list of names, or one name that several share: «Вожак и Гоблин 2», «всех гоблинов»."""
    sight, words = command.sight, command.words
    if words[1:] and fold(words[0]) in (*_EVERYONE, "все", "all"):
        words = words[1:]
    band, rest = _subjects(sight, words)
    if len(band) < 2:
        living = [c for members in sides(sight).values() for c in members if not c.hero]
        band, rest = containing(" ".join(words), by_name(living)), []
    if rest:
        raise unknown_name(" ".join(rest), sight.creatures)
    if band:
        command = replace(command, words=(), start={"creatures": " ".join(c.id for c in band)})
    return command.read()


def _subjects(sight: AnySight, words: Sequence[str]) -> tuple[list[Creature], list[str]]:
    """The creatures that the first words name in full, as «Ире и Мулу» or «отряду» does, and the rest."""
    for count in range(min(len(words), MOST_NAME_WORDS), 0, -1):
        name, rest = " ".join(words[:count]).rstrip(",:"), list(words[count:])
        if found := find_in_full(sight, name, sight.creatures):
            has_and = bool(rest) and fold(rest[0]) in _AND
            if has_and or words[count - 1].endswith(","):
                more, after = _subjects(sight, rest[has_and:])
                return (found + more, after) if more else (found, rest)
            return found, rest
    return [], list(words)


def _for_several(command: Command) -> Command:
    sight, words = command.sight, command.words
    creatures, rest = _subjects(sight, words)
    name = " ".join(words[: len(words) - len(rest)])
    # In «все стрелы Ире» it is all the arrows, and not everyone.
    opens_with_all = not creatures and is_all(words[0]) and not _subjects(sight, words[-1:])[0]
    if opens_with_all or (fold(name) in _EVERYONE and not same(name, by_name(creatures))):
        return _for_everyone(replace(command, words=words[1:]), words[0])
    if not creatures or (len(creatures) == 1 and not named_side(sight, name)):
        return replace(command, words=[*name.rstrip(",:").split(), *rest])
    if _has_own_way(command, name):
        return command
    return _for_each(replace(command, words=rest), creatures)


def _has_own_way(command: Command, crowd: str) -> bool:
    """An action may have an option of its own for a whole side."""
    options = next(command.action_type.blank().steps(command.sight)).options
    return bool(same(crowd, [(o, spellings(o, False)) for o in options if not o.creature]))


def _for_everyone(command: Command, typed: str) -> Command:
    """The words after «всем» may say who all: «всем гоблинам»."""
    words, present = command.words, sides(command.sight)
    living = by_name(creature for members in present.values() for creature in members)
    for count in range(min(len(words), MOST_NAME_WORDS), 0, -1):
        if kin := containing(" ".join(words[:count]), living):
            return _for_each(replace(command, words=words[count:]), kin)
    if _has_own_way(command, typed):
        return replace(command, words=[typed, *words])
    if len(present) > 1 and not command.action_type.meant_for_party:
        raise Refusal("word-ambiguous", text=typed, choices=joined(*(side_option(s).label for s in present)))
    if not present:
        raise Refusal("no-creatures")
    return _for_several(replace(command, words=[next(iter(present)), *words]))


def _for_each(command: Command, creatures: list[Creature]) -> Command:
    ids = " ".join(dict.fromkeys(creature.id for creature in creatures))
    start: Draft = {"action": command.action_type.type_name(), "creatures": ids, "secret": False}
    return replace(command, start=start, through=Each)


def _in_any_order(command: Command) -> Progress:
    """The last words may belong first: `/hand Олегу стрелы`, `/take 2 меча из запасов`."""
    words = command.words
    try:
        return command.read()
    except Unread:
        if len(words) > _MOST_REORDERED:
            raise
        for cut in range(1, len(words)):
            with suppress(Unread):
                return replace(command, words=[*words[cut:], *words[:cut]]).read()
        raise


def _from_any_heap(command: Command) -> Progress:
    """`/take 3 факела` needs no heap's name if only one heap holds them."""
    bare = replace(command, words=(), noted={}).read()
    if not bare.step or bare.step.field != "heap":
        return command.read()
    ends = []
    for option in bare.step.open_options:
        with suppress(Unread):
            end = replace(command, start={**bare.draft, "heap": option.value}, noted={}).read()
            ends.append((replace(option, also=end.draft), end))
    if len(ends) > 1:
        step = replace(bare.step, options=[option for option, _ in ends])
        raise Doubt(" ".join(command.words), replace(bare, step=step))
    return ends[0][1] if ends else command.read()


def _has_sum(command: Command) -> bool:
    pairs = (" ".join(command.words[at : at + 2]) for at in range(len(command.words)))
    return any(
        is_all_money(command.sight, pair)
        or (read_count(pair) is None and count_in(command.sight, pair, of_money=True))
        for pair in pairs
    )


def _read_transfer(command: Command) -> Progress:
    """A lone name is the recipient's, even if the sender plays it. Of two, the first is the giver's."""
    sight, to = command.sight, command.action_type.recipient
    command = _giver_first(command)
    own = [creature for creature in sight.creatures if sight.viewer.controls(creature.id)]
    openings = (" ".join(command.words[:count]) for count in range(MOST_NAME_WORDS, 0, -1))
    named = next(filter(None, (find_creatures(opening, own) for opening in openings)), [])
    if len(own) == 1 and not named:
        payee, _ = _subjects(sight, command.words)
        if command.action_type is Pay and payee and payee[0].side != own[0].side:
            raise Refusal("pay-not-a-companion", who=payee[0].name)
        return _from(command, own[0])
    # With a name in the words, or several purses, nothing is spent by default.
    command = replace(command, asked=(to,))
    with suppress(Refusal):
        if to in (progress := command.read()).draft:
            return progress
    ends, refusals = {}, []
    # The GM plays every creature, and each is tried with the words in every order.
    party, others = ([c for c in own if c.side == side] for side in ("party", "enemy"))
    for giver in party + others[:MOST_SUGGESTED]:
        try:
            if to in (end := _from(command, giver)).draft:
                ends[giver.id] = end
        except Unread:
            continue
        except Refusal as refusal:
            if giver.side == "party" and giver not in named:
                refusals.append(refusal)
    if not ends:
        if command.action_type is Pay and named and named[0].side != "party":
            raise Refusal("pay-not-a-companion", who=named[0].name)
        if command.action_type is Pay and named and refusals:
            raise refusals[0]
        return command.read()
    first = next(iter(ends.values()))
    if len(own) == 1:
        return first
    options = [replace(creature_option(c), also=ends[c.id].draft) for c in own if c.id in ends]
    step = Step("actor", say(f"{command.action_type.label}-who"), options)
    raise Doubt(" ".join(command.words), Progress(command.action_type, command.start, step, first.made[1:]))


def _giver_first(command: Command) -> Command:
    """Two names as the steps ask for them. In «Олегу Ира» and «Олегу от Иры» the giver is the second."""
    sight, words, is_payment = command.sight, command.words, command.action_type is Pay
    firsts, rest = _subjects(sight, words)
    first = words[: len(words) - len(rest)]
    if is_payment and len(firsts) > 1:
        raise Refusal("one-payee-at-a-time")
    if len(firsts) != 1:
        return command
    # An item's own name may hold a creature's, as «Письмо от Иры» does, so only a payment is searched.
    for at in range(min(len(rest), _MOST_REORDERED if is_payment else 1)):
        is_from = fold(rest[at]) in _FROM
        seconds, after = _subjects(sight, rest[at + is_from :])
        second, what = rest[at + is_from : len(rest) - len(after)], [*rest[:at], *after]
        if len(seconds) != 1 or not (is_payment or (what and seconds[0].side == firsts[0].side)):
            continue
        if not (is_from or _is_declined(first, firsts)):
            return command if is_payment else replace(command, words=[*first, *what, *second])
        if is_from or not _is_declined(second, seconds):
            if not sight.viewer.controls(seconds[0].id):
                raise Forbidden("not-your-creature", who=seconds[0].name)
            return replace(command, words=[*second, *([*first, *what] if is_payment else [*what, *first])])
        if is_payment:
            raise Refusal("one-payee-at-a-time")
    return command


def _is_declined(name: Sequence[str], creatures: list[Creature]) -> bool:
    return not by_prefix(" ".join(name).rstrip(",:"), by_name(creatures))


def _from(command: Command, giver: Creature) -> Progress:
    return _in_any_order(replace(command, start={**command.start, "actor": giver.id}))
