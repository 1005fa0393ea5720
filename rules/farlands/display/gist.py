"""The game's events in plain sentences."""

from functools import cached_property

from rules.engine.display.gist_hooks import GistHooks
from rules.engine.display.retelling import Retelling, found_in, key_of, name_in, parts_of, public
from rules.engine.language.phrases import Joined, Phrase, Text, Value, joined, say

_SIGNS = {"shot": "🏹", "throw": "🗡", "spell": "✨"}
#: What comes after one of these is no longer the result of the blow before it.
_BLOWS = ("farlands-attacked", "farlands-rammed", "farlands-finishes")
#: The events that are one clause about `who`, whose message is `CODE-gist`, with the line's sign.
_DEEDS = {
    "farlands-stood-up": "👣",
    "farlands-passed": "👣",
    "farlands-way-barred": "👣",
    "farlands-took-aim": "🎯",
    "farlands-called-off": "✋",
    "farlands-drank": "🧪",
    "farlands-reads": "📜",
    "farlands-drew": "🗡",
    "farlands-picked-up": "🎒",
    "farlands-reloading": "🏹",
    "farlands-reloaded": "🏹",
    "farlands-spell-pending": "✨",
    "farlands-card-fizzled": "✨",
    "farlands-holds-action": "⏳",
    "farlands-released": "⚡",
    "farlands-guard-steps-in": "🛡",
}
#: The same for what befalls `who`.
_RESULTS = {
    "farlands-shoved": "🫸",
    "farlands-fell": "😵",
    "farlands-came-round": "🌅",
    "farlands-spared": "🍀",
    "farlands-dropped": "🎒",
    "farlands-weapon-broke": "🔨",
    "farlands-mana-restored": "🔹",
}
#: These come and go with health, or only restate the deed that gave them.
_UNTOLD_STATUSES = ("wounded", "guarding", "aiming", "waiting", "grappling", "grappled")
#: These take health turn by turn.
_DRAINS = ("bleeding", "internal_bleeding", "burning", "poisoned")
#: Worth a word only in a turn that holds nothing else.
_STANCES = ("defending", "parrying", "shield_raised")


class FarlandsGistHooks(GistHooks):
    working = frozenset(
        f"farlands-{code}"
        for code in (
            "initiative-rolled", "faced", "halted", "studied", "stepped-out", "scattered", "critical-force",
            "weapon-damaged", "gathered-up", "reaction-awaited", "reaction-declined", "stowed", "regripped",
            "tries-to-pass", "watches-kept", "rested-already",
        )
    )  # fmt: skip

    @cached_property
    def _status_keys(self) -> dict[Text, str]:
        return {rule.name: key for key, rule in self.ruleset.book.statuses.items()}

    def retell(self, story: Retelling, event: Phrase) -> None:
        code, values = event.code, event.values
        who = values.get("who", "")
        if code in _DEEDS:
            story.does(who, say(f"{code}-gist", **values), _DEEDS[code])
        elif code in _RESULTS:
            story.does(who, say(f"{code}-gist", **values), _RESULTS[code], "so")
        elif code == "farlands-planned" and story.take(code, who=who):
            story.does(who, say("farlands-planned-gist"), "✏️")
        elif not (self._fighting(story, event) or self._health(story, event) or _camping(story, event)):
            super().retell(story, event)

    def _fighting(self, story: Retelling, event: Phrase) -> bool:
        values = event.values
        who, target = values.get("who", ""), values.get("target", "")
        match event.code:
            case "farlands-moved":
                story.moves(who)
            case "farlands-attacked":
                _attack(story, who, target, str(values["manner"]), str(values["tier"]))
            case "farlands-rammed":
                _attack(story, who, target, "ram", "full" if values["outcome"] == "success" else "miss")
            case "farlands-missed-blindly":
                story.does(who, say("farlands-gist-misses-blindly"), "🌫")
            case "farlands-finishes":
                story.does(who, say("farlands-gist-finishes"), "🗡")
            case "farlands-seized":
                story.does(who, say("farlands-gist-seizes"), "🤼")
                story.does(target, say("farlands-gist-is-held"), link="so")
            case "farlands-blow-turned":
                if values["tier"] == "miss":
                    story.does(who, say("farlands-gist-evades", manner=values["manner"], times=1), link="so")
            case "farlands-hurled" | "farlands-hurled-into":
                story.does(who, say("farlands-gist-hurls"), "🤼")
                story.does(target, say("gist-is-thrown-back"), link="so")
            case "farlands-guards":
                story.does(who, say("farlands-gist-guards"), "🛡")
                story.does(values["ally"], say("farlands-gist-is-guarded"), link="so")
            case "farlands-reacted":
                story.does(who, say("gist-seizes-the-moment"), "⚡")
            case "farlands-card-used":
                # With a target, `who` names both.
                user = who.parts[0] if isinstance(who, Joined) else who
                story.does(user, say("farlands-gist-uses", card=name_in(values["card"])), "✨")
            case "farlands-checked":
                _check(story, event)
            case "farlands-contested":
                story.sentence(say("farlands-gist-contest", **values), "🎲")
            case _:
                return False
        return True

    def _health(self, story: Retelling, event: Phrase) -> bool:
        values = event.values
        who = values.get("who", "")
        match event.code:
            case "farlands-hurt" if values["amount"]:
                names = (part for part in parts_of(values["working"]) if isinstance(part, Text))
                if (cause := key_of(self._status_keys, next(names, ""))) in _DRAINS:
                    story.does(who, say("farlands-gist-drained", cause=cause, amount=values["amount"]), "🩸")
                else:
                    story.does(who, say("farlands-gist-loses", amount=values["amount"]), "💥", "so")
                _aftermath(story, event)
            case "farlands-hurt":
                story.does(who, say("gist-is-unharmed"), "🛡", "but")
            case "farlands-healed":
                story.does(who, say("farlands-gist-regains", amount=values["amount"]), "💚", "so")
            case "farlands-died":
                story.dies(who)
            case "farlands-at-deaths-door":
                story.does(who, say("gist-is-dying"), "🕯", "so")
            case "farlands-status-set":
                self._status(story, who, name_in(values["status"]))
            case "farlands-status-lifted":
                key = key_of(self._status_keys, name_in(values["status"]))
                if not story.is_in_turn and key not in _UNTOLD_STATUSES:
                    story.does(who, say("gist-recovers", states=values["status"]), "▫️")
            case _:
                return False
        return True

    def _status(self, story: Retelling, who: Value, name: Value) -> None:
        key = key_of(self._status_keys, name)
        if key in _STANCES:
            story.trifle(who, say("gist-defends"), "🛡")
        elif key not in _UNTOLD_STATUSES:
            story.does(who, say("farlands-gist-status", key=key, name=name), "🔸", "so")


def _attack(story: Retelling, who: Value, target: Value, manner: str, tier: str) -> None:
    tiers, hurt = [tier], story.take("farlands-hurt", until=_BLOWS, who=target)
    # Blows in a row at one target are one sentence.
    same = {"who": who, "target": target, "manner": manner}
    while (blows := story.coming(*_BLOWS)) and same.items() <= blows[0].values.items():
        story.skip(blows[0])
        tiers.append(str(blows[0].values["tier"]))
        hurt += story.take("farlands-hurt", until=_BLOWS, who=target)
    if len(tiers) == 1 and (turned := story.take("farlands-blow-turned", until=_BLOWS, who=target)):
        tiers = [tier := str(turned[0].values["tier"])]
    wounds = sum(bool(blow.values["amount"]) for blow in hurt)
    deed = say("farlands-gist-attacks", manner=manner, tier=tier if len(tiers) == 1 else "full")
    story.attacks(who, deed, _SIGNS.get(manner, "⚔️"), len(tiers), is_close=manner == "melee")
    amount = sum(each for blow in hurt if isinstance(each := blow.values["amount"], int))
    if set(tiers) == {"miss"} and not hurt:
        story.does(target, say("farlands-gist-evades", manner=manner, times=len(tiers)), link="but")
    elif not hurt:
        # The blow has landed, and its damage waits for an answer.
        story.does(target, say("farlands-gist-is-hit"), link="so")
    elif not amount:
        story.does(target, say("gist-is-unharmed"), link="but")
    elif story.take("farlands-died", until=_BLOWS, who=target):
        story.take("farlands-fell", "farlands-status-set", "farlands-dropped", until=_BLOWS, who=target)
        story.dies(target)
    elif story.take("farlands-fell", until=_BLOWS, who=target):
        story.take("farlands-status-set", "farlands-dropped", until=_BLOWS, who=target)
        story.does(target, say("farlands-fell-gist"), link="so")
        story.mark("😵")
    else:
        left = found_in(hurt[-1].values["health"], "farlands-health-of")
        toll = say("farlands-gist-toll", amount=amount, **left.values) if left else f"−{amount}"
        story.does(target, say("gist-is-wounded", wounds=wounds, toll=toll), link="so")
        _aftermath(story, hurt[-1])


def _check(story: Retelling, event: Phrase) -> None:
    check = event.values["check"]
    *causes, name = check.parts if isinstance(check, Joined) else (check,)
    result = say("farlands-gist-check", check=name_in(name), outcome=event.values["outcome"])
    # A check that a blow or a wound forces matters only by what follows from it.
    is_forced = story.has_blows or (any(causes) and story.is_in_turn)
    (story.trifle if is_forced else story.each)(event.values["who"], result, "🎲")


def _drop_passing_statuses(story: Retelling) -> None:
    """Of a night's statuses, only those that are new in the morning matter."""
    gained: list[Phrase] = []
    for event in story.coming("farlands-status-set", "farlands-status-lifted"):
        if event.code == "farlands-status-set":
            gained.append(event)
            continue
        lifted = list(parts_of(event.values["status"]))
        own = [each for each in gained if each.values["who"] == event.values["who"]]
        for passing in [each for each in own if name_in(each.values["status"]) in lifted]:
            gained.remove(passing)
            story.skip(passing)
        story.skip(event)


def _aftermath(story: Retelling, hurt: Phrase) -> None:
    """An enemy's health is known only by its grade."""
    who, grade = hurt.values["who"], public(hurt.values["health"])
    for check in story.coming("farlands-checked", until=_BLOWS, who=who):
        if found_in(check.values["check"], "farlands-pain-shock"):
            story.skip(check)
    if grade == say("health-1"):
        story.does(who, say("farlands-gist-staggers"), link="so")
    elif grade == say("health-0") and story.take("farlands-died", until=_BLOWS, who=who):
        story.take("farlands-status-set", until=_BLOWS, who=who)
        story.dies(who)


def _camping(story: Retelling, event: Phrase) -> bool:
    values = event.values
    match event.code:
        case "travel-entered":
            if not story.coming("travel-entered"):
                story.new_line()
                story.sentence(say("travel-gist-reached", where=values["where"], now=values["now"]), "🧭")
        case "farlands-night-passed":
            story.sentence(say("farlands-gist-night", now=values["now"]), "🌙")
            story.take("farlands-checked")
            _drop_passing_statuses(story)
        case "farlands-camp-told" if isinstance(told := values["what"], Joined) and told.separator == "; ":
            # The morning's account of the evening. That everyone had supper is no news.
            if deeds := [part for part in told.parts if not found_in(part, "farlands-supper")]:
                story.sentence(joined(values["who"], joined(*deeds, separator="; "), separator=": "), "🔥")
        case "farlands-rested":
            is_poor = any(
                found_in(values["working"], why) for why in ("farlands-poor-site", "farlands-no-bed")
            )
            story.each(
                values["who"], say("farlands-gist-rests-ill" if is_poor else "farlands-gist-rests"), "💤"
            )
        case "farlands-sleepless":
            story.each(values["who"], say("farlands-gist-stays-up"), "👁")
        case _:
            return False
    return True
