"""The faces of those who speak in posts, as far as one reader knows them."""

from backend.table.views.emblems import emblem
from backend.view_types.story import SpeakerView, VoicesView, VoiceView
from content.wording import Reader
from rules.engine.language.names import fold
from rules.engine.language.phrases import Phrase, Secret, Text
from rules.engine.sight import AnySight
from rules.engine.state.world import Creature
from rules.features.journal.hooks import JournalHooks
from rules.features.journal.notes import Note
from rules.features.story.posts import Say
from rules.features.story.whispers import Whisper


def speaker(sight: AnySight, post: Phrase, read: Reader) -> SpeakerView | None:
    """Who speaks in this event of a post. Only the reader's sight is searched, so it bares nobody hidden."""
    who = post.values.get("who", "")
    if not (name := read(who)):
        return None
    is_hidden = isinstance(who, Secret)
    if isinstance(who, Secret):
        who = who.secret if read.knows_secrets else who.otherwise
    # "Someone" and "the GM" are phrases, and no creature's name.
    known = sight.derived(_by_name).get(fold(name)) if isinstance(who, str | Text) else None
    if isinstance(known, Creature):
        side, portrait = known.side, known.portrait
    else:
        side, portrait = None, known.picture if known else ""
    if not (portrait or side):
        # The speaker may have left the game, or changed its name.
        portrait = read(post.values.get("portrait", ""))
    return {
        "name": name,
        "emblem": emblem(sight, known) if isinstance(known, Creature) else "user-round",
        "portrait": portrait,
        "side": side or "unknown",
        "hidden": is_hidden and read.knows_secrets,
    }


def voices(sight: AnySight, read: Reader) -> VoicesView:
    """The options that a post and a whisper open with. A GM may also speak as anyone with a face."""

    def options(action: type[Say | Whisper]) -> list[VoiceView]:
        listed = next(action.blank().steps(sight)).options
        return [{"value": str(option.value), "label": read(option.label)} for option in listed]

    speakers = options(Say)
    taken = {fold(voice["label"]) for voice in speakers}
    for note in _faces_in_journal(sight) if sight.viewer.gm else ():
        if fold(name := read(note.title)) not in taken:
            speakers.append({"value": name, "label": name})
    return {"speakers": speakers, "hearers": options(Whisper)}


def _faces_in_journal(sight: AnySight) -> list[Note]:
    """The journal's entries that give someone a face. A game with cards of people keeps them as handouts."""
    topic = "handout" if sight.hooks(JournalHooks).people_page else "person"
    notes = (note for note in sight.records(Note) if note.topic == topic and note.picture)
    return sorted(notes, key=lambda note: note.number)


def _by_name(sight: AnySight) -> dict[str, Creature | Note]:
    """Of several namesakes, one with a portrait wins, and a creature wins over the journal."""
    creatures = sorted(sight.world.creatures.values(), key=lambda creature: (creature.hero, creature.arrival))
    named: list[tuple[Text, Creature | Note]] = [
        *((creature.name, creature) for creature in creatures if not creature.portrait),
        *((note.title, note) for note in _faces_in_journal(sight)),
        *((creature.name, creature) for creature in creatures if creature.portrait or creature.hero),
    ]
    return {fold(spelling): each for name, each in named for spelling in (name.ru, name.en)}
