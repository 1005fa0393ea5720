"""The words after `/me`: which of one's own settings they change."""

from collections.abc import Sequence

from backend.table.deadlines import zones
from backend.table.members.member_actions import Away, SetQuietHours, SetZone, StandingOrder
from rules.engine.action import Action
from rules.engine.language.names import same
from rules.engine.language.phrases import Refusal

_SETTINGS: dict[type[Action], tuple[str, ...]] = {
    SetZone: ("часовой пояс", "пояс", "город", "время", "time zone", "timezone", "zone", "tz", "city"),
    SetQuietHours: ("тихие часы", "тишина", "тихо", "quiet hours", "quiet"),
    StandingOrder: ("приказ", "standing order", "order"),
    Away: ("отлучка", "away"),
}


def read_setting(words: Sequence[str]) -> tuple[type[Action], list[str]]:
    """The action, and the words that are left for it. A time zone may also stand alone: `/me МСК+2`."""
    for count in (2, 1):
        if found := same(" ".join(words[:count]).rstrip(":"), _SETTINGS.items()):
            return found[0], list(words[count:])
    try:
        zones.read(" ".join(words))
    except Refusal as refusal:
        if refusal.code == "zone-unreadable":
            raise Refusal("setting-unknown", text=" ".join(words)[:40]) from None
        raise
    return SetZone, list(words)
