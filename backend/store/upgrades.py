"""The steps from each stored format to the next. They work on plain JSON, so no later model can break one."""

from collections.abc import Callable, Mapping
from typing import Any

#: Given the game's name, then an entity's key or "events", then the data, it gives the new data.
Upgrade = Callable[[str, str, Any], Any]

#: Today's kind for each kind of record that has been renamed. An `Upgrade` is given today's key.
#: Undo images and exports are renamed as they are read, and state rows by an alembic revision.
RENAMED_KINDS: Mapping[str, str] = {"matter": "request"}


def _lasting_request(game: str, data: Any) -> Any:
    """Each game had a record of its own for a request to the GM."""
    request = {**data}
    if game == "trepet":
        request["readers"] = "asker" if request.pop("requested", False) else "nobody"
        return request
    words, target = request.pop("words", ""), request.pop("target", "")
    request["readers"] = "asker" if request["topic"] == "poisoning" else "everyone"
    request["prompt"], request["subject"] = request.pop("about", ""), request.pop("item", "")
    request["detail"], request["order"] = words or target, request.pop("number", 1) - 1
    return request


def _requests_of_the_turn(data: Any) -> Any:
    """A plea and an improvised action each named its data in its own way."""
    questions = []
    for question in data.get("questions", ()):
        if question["kind"] in ("plea", "improvised"):
            old = question["data"]
            new = {"subject": old.get("limit") or "", "detail": old.get("words") or old.get("attempt", "")}
            question = {**question, "data": {**new, "turn": old["turn"]}}
        questions.append(question)
    return {**data, "questions": questions}


def to_format_2(game: str, key: str, data: Any) -> Any:
    if key.startswith("request:"):
        return _lasting_request(game, data)
    if key.startswith("scene:"):
        return _requests_of_the_turn(data)
    return data


#: In format 1, «Дальние края» kept the GM's edits of four lists in this one record.
EDITED_LISTS = ("farlands", "house:")
_SORTS = {"hazards": "hazard", "classes": "class", "skills": "skill", "proficiencies": "proficiency"}


def homebrew_of_lists(record: Any) -> dict[str, Any]:
    """The homebrew entries that `EDITED_LISTS` becomes, by their keys.

    An undo image does not say which entry its action added. So ids follow the places in a list, and the
    first free place is given as None: putting the image back then removes whatever came to stand there.
    """
    brews: dict[str, Any] = {}
    for listing, sort in _SORTS.items():
        entries = record.get(listing, {}) if record else {}
        for number, (key, entry) in enumerate(entries.items(), 1):
            brews[f"brew:{sort}-{number}"] = _brew(sort, number, key, entry)
        brews[f"brew:{sort}-{len(entries) + 1}"] = None
    return brews


def _brew(sort: str, number: int, key: str, entry: Mapping[str, Any]) -> dict[str, Any]:
    data = {k: value for k, value in entry.items() if k not in ("name", "about", "kind", "parameters")}
    if entry.get("parameters"):
        data["parameter"] = entry["parameters"][0]
    return {
        "id": f"{sort}-{number}",
        "sort": sort,
        "entry": key,
        "number": number,
        "name": entry["name"],
        "about": entry.get("about", ""),
        "data": data,
        "hidden": sort == "hazard",
        # Only added entries had such keys. The others stand in for the game's, or for a made-up skill.
        "removable": not key.startswith("house-"),
    }
