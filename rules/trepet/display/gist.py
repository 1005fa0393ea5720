"""The game's events in plain sentences."""

from functools import cached_property
from itertools import takewhile

from rules.engine.display.gist_hooks import GistHooks
from rules.engine.display.retelling import (
    Retelling,
    found_in,
    key_of,
    listed,
    lowered,
    name_in,
    parts_of,
    public,
)
from rules.engine.language.phrases import Joined, Phrase, Sum, Text, Value, joined, say

#: What comes after one of these is no longer the result of the combination before it.
_DEEDS_END = ("trepet-combination", "trepet-reacts")
_HITS = ("trepet-hit", "trepet-stopped")
_STATUSES = ("trepet-harmed", "trepet-boosted")
#: What a combination may do for or to someone other than its maker.
_ON_OTHERS = (*_STATUSES, "trepet-healed", "trepet-defended", "trepet-pushed")
#: The events that are one clause about `who`, whose message is `CODE-gist`, with the line's sign.
_DEEDS = {
    "trepet-waits": "⏳",
    "trepet-gets-up": "👣",
    "trepet-retreated": "↩️",
    "trepet-rouses": "🤲",
    "trepet-brings-round": "🤲",
    "trepet-mana-rest-taken": "🔮",
    "trepet-mana-meditate-taken": "🔮",
    "trepet-font-drawn": "🔮",
    "trepet-saved": "🤝",
    "trepet-opened": "🎒",
    "trepet-used": "🧪",
    "trepet-thrown": "🎯",
}
#: The same for what befalls `who`.
_RESULTS = {
    "trepet-healed": "💚",
    "trepet-spared": "🍀",
    "trepet-now-awake": "🌅",
    "trepet-now-unconscious": "💤",
    "trepet-pushed": "💨",
    "trepet-remedy-failed": "🧪",
}
#: On the road and in camp these come by the dozen. A grade that is reached is told all the same.
_ROUTINE = ("trepet-states-moved", "trepet-regenerated", "trepet-expired", "trepet-stress-held")


class TrepetGistHooks(GistHooks):
    working = frozenset(
        f"trepet-{code}"
        for code in (
            "initiative", "rolled", "rerolled", "faces-shifted", "turned", "halted", "reaction-missed",
            "reaction-passed", "nobody-reached", "wounded", "faint-check", "holds-on", "seizure", "eased",
            "defence-fell", "no-effect", "nothing-to-cleanse", "robbed", "mana-gained", "not-pushed",
            "not-swapped", "remedy-worked",
            "shield-fell", "disease-check", "expired",
        )
    )  # fmt: skip

    @cached_property
    def _effect_keys(self) -> dict[Text, str]:
        return {rule.name: key for key, rule in self.ruleset.book.effects.items()}

    def retell(self, story: Retelling, event: Phrase) -> None:
        code, values = event.code, event.values
        who = values.get("who", "")
        if code in _DEEDS:
            story.does(who, say(f"{code}-gist", item=values.get("item", "")), _DEEDS[code])
        elif code in _RESULTS:
            story.does(who, say(f"{code}-gist"), _RESULTS[code], "so")
        elif code == "trepet-form-saved" and story.take(code, who=who):
            story.does(who, say("trepet-form-saved-gist"), "📝")
        elif not (self._fighting(story, event) or _travelling(story, event)):
            super().retell(story, event)

    def _fighting(self, story: Retelling, event: Phrase) -> bool:
        values = event.values
        who = values.get("who", "")
        match event.code:
            case "trepet-moved":
                story.moves(who)
            case "trepet-reacts":
                if story.coming(*_HITS, until=["trepet-reacts"], who=who):
                    if not story.has_blows:
                        story.does(values["target"], say("trepet-gist-goes-past"))
                    story.does(who, say("gist-seizes-the-moment"), "⚡")
            case "trepet-combination":
                self._combination(story, event)
            case "trepet-hit" | "trepet-stopped" | "trepet-hurt":
                more = story.take(event.code, until=_DEEDS_END, target=values["target"])
                _blows(story, values["target"], [event, *more])
            case "trepet-defended":
                story.does(who, say("trepet-gist-defends"), "🛡", "so")
            case "trepet-harmed" | "trepet-boosted":
                self._status(story, event)
            case "trepet-formed":
                name = name_in(values["formation"])
                story.sentence(say("trepet-gist-formation", side=values["side"], name=name), "🚩")
            case "trepet-now-dying":
                story.does(who, say("gist-is-dying"), "🕯", "so")
            case "trepet-now-dead":
                story.dies(who)
            case "trepet-swapped":
                story.sentence(say("trepet-gist-swap", **values), "🔁")
            case "trepet-shield-raised":
                story.sentence(say("trepet-gist-shield"), "🧱")
            case "trepet-check-passed":
                story.each(who, say("trepet-gist-passes"), "🎯")
            case "trepet-check-failed":
                story.each(who, say("trepet-gist-fails"), "🎯")
            case _:
                return False
        return True

    def _status(self, story: Retelling, event: Phrase) -> None:
        who, name = event.values["who"], name_in(event.values["status"])
        sign = "🔻" if event.code == "trepet-harmed" else "🔺"
        alike = [e for e in story.coming(event.code, until=_DEEDS_END) if name_in(e.values["status"]) == name]
        if all(other.values["who"] == who for other in alike):
            story.does(
                who, say("trepet-gist-status", key=key_of(self._effect_keys, name), name=name), sign, "so"
            )
            return
        _gains(story, event, "status", sign)

    def _combination(self, story: Retelling, event: Phrase) -> None:
        makers = event.values["who"]
        who, *partners = filter(None, makers.parts if isinstance(makers, Joined) else [makers])
        if partners:
            story.sentence(say("trepet-gist-together", who=who, partner=partners[0]), "🤝")
        is_ranged = self._is_ranged(event)
        if hits := story.take(*_HITS, until=_DEEDS_END, who=who):
            times = 1
            while more := self._repeated(story, event, hits):
                times, hits = times + 1, hits + more
            deed = say("trepet-gist-shoots" if is_ranged else "trepet-gist-strikes")
            story.attacks(who, deed, "🏹" if is_ranged else "⚔️", times, is_close=not is_ranged)
            for target in dict.fromkeys(hit.values["target"] for hit in hits):
                _blows(story, target, [hit for hit in hits if hit.values["target"] == target])
            # Beside a blow, the maker's own guard is small news.
            story.take("trepet-defended", "trepet-boosted", who=who)
        elif any(each.values["who"] != who for each in story.coming(*_ON_OTHERS, until=_DEEDS_END)):
            story.does(who, say("trepet-gist-acts"), "✨")
        else:
            story.trifle(who, say("trepet-gist-tries"), "✨")

    def _is_ranged(self, combination: Phrase) -> bool:
        names = (part for part in parts_of(combination.values["effects"]) if isinstance(part, Text))
        return "ranged" in map(self._effect_keys.get, names)

    def _repeated(self, story: Retelling, first: Phrase, hits: list[Phrase]) -> list[Phrase]:
        """Take the next combination and give its hits, if it is a like blow at the same targets."""
        deeds = story.coming(*_DEEDS_END, *_HITS)
        if not deeds or deeds[0].code != first.code or deeds[0].values["who"] != first.values["who"]:
            return []
        more = list(takewhile(lambda each: each.code in _HITS, deeds[1:]))
        aims = [{(hit.values["who"], hit.values["target"]) for hit in each} for each in (hits, more)]
        if aims[0] != aims[1] or self._is_ranged(deeds[0]) != self._is_ranged(first):
            return []
        for phrase in (deeds[0], *more):
            story.skip(phrase)
        return more


def _gains(story: Retelling, event: Phrase, field: str, sign: str) -> None:
    """Statuses or grades that the same creatures gain together share a sentence. `field` holds the name."""
    who, name = event.values["who"], name_in(event.values[field])
    later = story.coming(event.code, until=(*_DEEDS_END, "time-spent"))
    statuses = [(name_in(each.values[field]), each.values["who"]) for each in (event, *later)]

    def bearers(status: Value) -> list[Value]:
        return [bearer for other, bearer in statuses if other == status]

    names = [status for status, bearer in statuses if bearer == who and bearers(status) == bearers(name)]
    for other in later:
        if name_in(other.values[field]) in names:
            story.skip(other)
    quoted = [say("trepet-gist-quoted", name=each) for each in dict.fromkeys(names)]
    gain = say("trepet-gist-grades", names=listed(quoted))
    for bearer in bearers(name):
        story.each(bearer, gain if len(quoted) > 1 else say("trepet-gist-grade", name=name), sign)


def _blows(story: Retelling, target: Value, hits: list[Phrase]) -> None:
    amount = sum(damage_told(hit.values["damage"]) for hit in hits)
    wounds = story.take("trepet-wounded", until=_DEEDS_END, who=target)
    if not amount:
        story.does(target, say("gist-is-unharmed"), "🛡", "but")
    elif story.take("trepet-now-dead", until=_DEEDS_END, who=target):
        story.take(*_STATUSES, "trepet-now-unconscious", "trepet-graded", until=_DEEDS_END, who=target)
        story.dies(target)
    else:
        places = [hit.values["place"] for hit in hits if damage_told(hit.values["damage"])]
        toll = joined(*map(lowered, dict.fromkeys(places)), f"−{amount}")
        if any(found_in(wound.values["wound"], "trepet-part-lost") for wound in wounds):
            story.does(target, say("trepet-gist-is-maimed", toll=toll), "💥", "so")
        else:
            story.does(target, say("gist-is-wounded", wounds=len(places), toll=toll), "💥", "so")


def damage_told(working: Value) -> int:
    """The total, which everyone may know, although some of its terms are secret."""
    told = public(working)
    total = told.values["damage"] if isinstance(told, Phrase) else told
    return total.total if isinstance(total, Sum) else total if isinstance(total, int) else 0


def _travelling(story: Retelling, event: Phrase) -> bool:
    values = event.values
    match event.code:
        case "travel-entered" | "trepet-entered" | "trepet-camped":
            stages = [event, *story.take("travel-entered", "trepet-entered", "trepet-camped")]
            story.take(*_ROUTINE)
            cells = [stage for stage in stages if stage.code != "trepet-camped"]
            if cells:
                where, now = cells[-1].values["where"], cells[-1].values["now"]
                if isinstance(where, Joined):
                    where = say("trepet-noted", name=where.parts[-1], note=where.parts[0])
                nights = len(stages) - len(cells)
                story.sentence(say("trepet-gist-journey", nights=nights, where=where, now=now), "🧭")
            else:
                story.sentence(say("trepet-gist-camp", until=stages[-1].values["until"]), "⛺")
        case "trepet-states-moved" if found_in(values["changes"], "trepet-in-points"):
            # No level has moved.
            pass
        case "trepet-graded":
            _gains(story, event, "grade", "🔸")
        case _:
            return False
    return True
