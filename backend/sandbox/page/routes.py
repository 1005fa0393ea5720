"""The sandbox's routes: the page, its files, and what its three people do."""

import re
from importlib.resources import files
from pathlib import PurePath
from typing import Annotated, Literal

import orjson
from aiohttp import web
from jinja2 import Environment, StrictUndefined
from pydantic import Base64Bytes, BaseModel, Field, TypeAdapter

from backend.sandbox.page.feed import Feed
from backend.sandbox.page.guard import guard
from backend.sandbox.page.people import SEATS, People
from backend.sandbox.page.views import snapshot, words
from backend.sandbox.telegram.chats import Person
from backend.sandbox.telegram.contents import MAX_PHOTO_BYTES, MAX_TEXT
from backend.sandbox.telegram.errors import Json
from backend.sandbox.telegram.keyboards import Button
from backend.sandbox.telegram.markup import as_client_sends
from backend.sandbox.telegram.media import Media
from backend.sandbox.telegram.stand_in import StandIn
from backend.table.games import GAMES
from content.wording import language_of
from rules.engine.language.phrases import LANGUAGES, Language

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_MEDIA = {".ogg": "voice", ".oga": "voice", ".mp3": "audio", ".mp4": "video", ".webm": "video"}
# A photo, in base 64.
_LARGEST_ACT = 2 * MAX_PHOTO_BYTES

Seat = Literal["gm", "player1", "player2"]


class Say(BaseModel):
    type: Literal["say"]
    seat: Seat
    chat: int
    text: str
    reply: int | None = None
    photo: Base64Bytes | None = None
    document: tuple[str, Base64Bytes] | None = None


class Edit(BaseModel):
    type: Literal["edit"]
    seat: Seat
    chat: int
    message: int
    text: str


class Press(BaseModel):
    type: Literal["press"]
    seat: Seat
    chat: int
    message: int
    data: str = Field(min_length=1, max_length=64)


class Launch(BaseModel):
    type: Literal["launch"]
    seat: Seat
    start_param: str | None = Field(default=None, pattern=r"^[A-Za-z0-9_-]{0,512}$")


class Speak(BaseModel):
    type: Literal["language"]
    language: Language


Act = Say | Edit | Press | Launch | Speak
_ACT: TypeAdapter[Act] = TypeAdapter(Annotated[Act, Field(discriminator="type")])


def install(app: web.Application, stand_in: StandIn) -> None:
    """Adds the Bot API and the page under `/sandbox`, and puts every route of `app` behind the guard."""
    people = People(stand_in)
    page, feed = Page(stand_in, people), Feed(stand_in, people)

    async def shut_down(_: web.Application) -> None:
        stand_in.release()
        await feed.close()

    app.middlewares.insert(0, guard)
    app.on_shutdown.append(shut_down)
    app.add_routes(stand_in.routes("/sandbox/telegram"))
    app.router.add_get("/sandbox", page.redirect)
    app.router.add_get("/sandbox/", page.show)
    app.router.add_get("/sandbox/static/{name}", page.static)
    app.router.add_get("/sandbox/photos/{id}", page.photo)
    app.router.add_get("/sandbox/documents/{id}", page.document)
    app.router.add_get("/sandbox/feed", feed.serve)
    app.router.add_post("/sandbox/act", page.act)


def _media(document: tuple[str, bytes] | None) -> Media | None:
    """The page has no microphone or camera, so a file of sound or video stands for a recording."""
    kind = _MEDIA.get(PurePath(document[0]).suffix.lower()) if document else None
    return Media(kind, document[1]) if kind and document else None


class Page:
    def __init__(self, stand_in: StandIn, people: People) -> None:
        self._stand_in = stand_in
        self._people = people
        folder = files("webapp") / "sandbox"
        self._files = {file.name: file for file in folder.iterdir() if PurePath(file.name).suffix in _TYPES}
        source = (folder / "page.html").read_text(encoding="utf-8")
        environment = Environment(autoescape=True, undefined=StrictUndefined)
        environment.policies["json.dumps_function"] = lambda value, **_: orjson.dumps(value).decode()
        self._template = environment.from_string(source)

    async def redirect(self, request: web.Request) -> web.Response:
        raise web.HTTPFound(request.rel_url.with_path("/sandbox/", keep_query=True))

    async def show(self, request: web.Request) -> web.Response:
        if request.query.get("lang") in LANGUAGES:
            self._people.speak(language_of(request.query["lang"]))
        elif not self._people.chosen_language:
            self._people.speak(language_of(request.headers.get("Accept-Language", "")[:2]))
        reader = self._people.reader
        html = self._template.render(
            language=reader.language,
            languages=LANGUAGES,
            games=GAMES,
            words=words(reader),
            names={seat: self._people.person(seat).first_name for seat in SEATS},
            title=self._people.group.title,
            max_text=MAX_TEXT,
            snapshot=snapshot(self._stand_in, self._people),
        )
        headers = {"Cache-Control": "no-store", "Content-Security-Policy": "frame-ancestors 'none'"}
        return web.Response(text=html, content_type="text/html", headers=headers)

    async def static(self, request: web.Request) -> web.Response:
        if not (file := self._files.get(request.match_info["name"])):
            raise web.HTTPNotFound
        return web.Response(
            text=file.read_text(encoding="utf-8"),
            content_type=_TYPES[PurePath(file.name).suffix],
            headers={"Cache-Control": "no-cache"},
        )

    async def photo(self, request: web.Request) -> web.Response:
        if not (photo := self._stand_in.chats.photo(request.match_info["id"])):
            raise web.HTTPNotFound
        # Browsers tell picture formats apart by their bytes, and the id is a hash of those bytes.
        headers = {"Cache-Control": "private, max-age=86400, immutable"}
        return web.Response(body=photo, content_type="image/png", headers=headers)

    async def document(self, request: web.Request) -> web.Response:
        if not (body := self._stand_in.chats.document(request.match_info["id"])):
            raise web.HTTPNotFound
        return web.Response(body=body, headers={"Content-Disposition": "attachment"})

    async def act(self, request: web.Request) -> web.Response:
        try:
            raw = await request.clone(client_max_size=_LARGEST_ACT).read()
            body, status = self._perform(_ACT.validate_json(raw)), 200
        except (ValueError, LookupError):
            body, status = {"error": self._people.reader.say("sandbox-refused", limit=MAX_TEXT)}, 400
        return web.Response(body=orjson.dumps(body), status=status, content_type="application/json")

    def _is_ephemeral(self, person: Person, act: Say) -> bool:
        """As a client decides it, by the bot's menu of commands."""
        name = re.split(r"[@\s]", act.text)[0]
        menu = self._stand_in.menus.shown(person, act.chat) if act.chat < 0 else []
        return any(each.get("is_ephemeral") and name == f"/{each['command']}" for each in menu)

    def _perform(self, act: Act) -> Json:
        if isinstance(act, Speak):
            self._people.speak(act.language)
            return {}
        person = self._people.person(act.seat)
        match act:
            case Say():
                original = self._stand_in.chats.find(act.chat, act.reply)
                message = self._stand_in.say(
                    person,
                    act.chat,
                    as_client_sends(act.text),
                    html=True,
                    media=_media(act.document),
                    reply_to=original,
                    ephemeral=self._is_ephemeral(person, act),
                    photo=act.photo,
                    document=act.document,
                )
                return {"message": message.id}
            case Edit():
                own = self._stand_in.chats.find(act.chat, act.message)
                if own is None or own.sender is None or own.sender.id != person.id:
                    raise LookupError(act.message)
                self._stand_in.edit(own, as_client_sends(act.text), html=True)
                return {"message": own.id}
            case Launch():
                return {"initData": self._stand_in.init_data(person, start_param=act.start_param)}
            case Press():
                if not (pressed := self._stand_in.chats.find(act.chat, act.message)):
                    raise LookupError(act.message)
                return {"query": self._stand_in.press(person, pressed, Button("", data=act.data))}
