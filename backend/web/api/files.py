"""The routes that take and give files: pictures, clips, content and templates for it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path

from aiohttp import web

from backend import worker
from backend.packs import intake
from backend.pictures import copies, uploads
from backend.store.campaign import pictures, shares
from backend.table.campaign import NotFound
from backend.table.export import layout, transfer
from backend.table.members.allowance import need_allowance
from backend.table.members.templates import TEMPLATES
from backend.table.views import picture_access
from backend.web.api.responses import ImportedCampaign, PackEntry, PackPreview, UploadedPicture
from backend.web.caller import ALLOWED_GMS, Caller, Route
from backend.web.replies import attachment
from rules.engine.language.phrases import Phrase, Refusal, joined
from rules.engine.state.attachments import CLIP_TYPES, is_clip
from rules.engine.state.pictures import size_of
from rules.engine.steps.choices import Forbidden
from rules.features.homebrew import pages

_MOST_PICTURES = 3
_UPLOAD_SECONDS = {"picture": 180, "pack": 300, "import": 300}
#: The kind and user of each upload under way. Its file stays on the disk until the worker is free.
_uploads: list[tuple[str, int]] = []


@contextmanager
def _uploading(kind: str, user_id: int, most: int, refusal: Refusal) -> Iterator[None]:
    if _uploads.count((kind, user_id)) >= most:
        raise refusal
    _uploads.append((kind, user_id))
    try:
        yield
    finally:
        _uploads.remove((kind, user_id))


@asynccontextmanager
async def _body(caller: Caller, kind: str, check_size: Callable[[int], None]) -> AsyncIterator[Path]:
    """The body as a file, so that the server never holds it whole."""
    with worker.scratch_file() as path:
        try:
            async with asyncio.timeout(_UPLOAD_SECONDS[kind]):
                await worker.append_all(path, caller.request.content.iter_any(), check_size)
        except (TimeoutError, ConnectionError, web.RequestPayloadError):
            raise Refusal(f"{kind}-cut-short") from None
        yield path


@Route("POST", "/{id}/packs", "name", takes="application/octet-stream")
async def upload_pack(caller: Caller) -> PackPreview:
    """Read the body as a file of up to {pack_mib} MiB, or a map of {map_mib}. `pack_apply` then adds it."""
    campaign, user_id, file = caller.campaign, caller.person.id, caller.query.get("name", "file")
    check_size = partial(intake.check, campaign, user_id, file)
    check_size(caller.request.content_length or 0)
    with _uploading("pack", user_id, 1, Refusal("pack-one-at-a-time")):
        async with _body(caller, "pack", check_size) as path:
            pending = await intake.read(caller.db, campaign, user_id, file, path)
    change = intake.hold(caller.table, campaign.id, user_id, pending, "app")
    entries: list[PackEntry] = [
        {"kind": entry.sort, "name": caller.read(entry.name), "summary": caller.read(summary)}
        for entry, summary in zip(pending.entries, pending.summaries, strict=True)
    ]
    if found := pending.map:
        entries.append({"kind": "map", "name": found.name, "summary": caller.read(found.summary)})
    return {
        "token": pending.token,
        "entries": entries,
        "warnings": [caller.read(each) for each in pending.warnings],
        "page": pages.preview_of(pending),
        "revision": change.revision_of(user_id),
    }


def _check_export_size(size: int) -> None:
    if size > layout.FETCHED_MIB * shares.MIB:
        raise Refusal("import-too-large-for-app", limit=layout.FETCHED_MIB)


@Route("POST", "/{id}/imports", "name", takes="application/octet-stream")
async def upload_export(caller: Caller) -> ImportedCampaign:
    """Read the body as an export of up to {export_mib} MiB. It waits for a group to take it."""
    db, user_id = caller.db, caller.person.id
    caller.campaign.need_gm(user_id)
    need_allowance(db, caller.request.app[ALLOWED_GMS], user_id)
    if layout.part_named(caller.query.get("name", "")):
        raise Refusal("import-parts-in-chat")
    _check_export_size(caller.request.content_length or 0)
    with _uploading("import", user_id, 1, Refusal("pack-one-at-a-time")):
        async with _body(caller, "import", _check_export_size) as path:
            # The file is copied into the database.
            shares.need_disk(db, path.stat().st_size)
            arrival = await transfer.bring_in(db, path, user_id)
    if isinstance(arrival, Phrase):
        raise Refusal.of(arrival)
    return {"message": caller.read(arrival.news), "command": arrival.command}


@Route("GET", "/{id}/templates/{template}", files=("*/*",))
async def template(caller: Caller) -> web.Response:
    """A file for the GM to fill in: {templates}."""
    if not caller.viewer.gm:
        raise Forbidden("gm-only")
    if (name := caller.path["template"]) not in TEMPLATES:
        raise NotFound("choice-needed", field="template", choices=joined(*TEMPLATES))
    return attachment(await intake.template(caller.campaign, name, caller.person.language))


@Route("POST", "/{id}/pictures", "", takes="image/*")
async def upload_picture(caller: Caller) -> UploadedPicture:
    """Upload a picture of up to {picture_mib} MiB, as the whole body."""
    campaign, user_id = caller.campaign, caller.person.id
    if not campaign.row.is_open:
        raise Refusal("campaign-closed")
    uploads.check_size(caller.request.content_length or 0)
    uploads.check_room(caller.db, campaign.id, user_id)
    with _uploading("picture", user_id, _MOST_PICTURES, Refusal("pictures-at-once", limit=_MOST_PICTURES)):
        async with _body(caller, "picture", uploads.check_size) as path:
            picture = await uploads.add_file(caller.db, campaign.id, user_id, path)
    width, height = size_of(picture)
    return UploadedPicture(id=picture, width=width, height=height)


@Route("GET", "/{id}/pictures/{picture}", "size as", files=("image/jpeg",))
async def fetch_picture(caller: Caller) -> web.Response:
    """As much of a picture as the caller may see now."""
    picture, size = caller.path["picture"], caller.query.get("size", "full")
    fogged = picture_access.fogged_map(caller.db, caller.campaign, caller.person.id, picture)
    if is_clip(picture):
        raise NotFound("picture-unknown")
    if size not in copies.SIZES:
        raise Refusal("choice-needed", field="size", choices=", ".join(copies.SIZES))
    # A browser may keep the picture, but asks each time whether it may still show it.
    headers = {"Cache-Control": "private, no-cache", "ETag": f'"{copies.version(fogged)}-{size}"'}
    if caller.request.headers.get("If-None-Match") == headers["ETag"]:
        return web.Response(status=304, headers=headers)
    body = await copies.copy_of(caller.db, picture, fogged, size)
    if body is None:
        raise NotFound("picture-unknown")
    return web.Response(body=body, content_type="image/jpeg", headers=headers)


@Route("GET", "/{id}/clips/{clip}", "as", files=tuple(CLIP_TYPES.values()))
async def fetch_clip(caller: Caller) -> web.Response:
    """The sound or video of a post that the caller may read."""
    clip = caller.path["clip"]
    picture_access.fogged_map(caller.db, caller.campaign, caller.person.id, clip)
    if not is_clip(clip):
        raise NotFound("picture-unknown")
    headers = {"Cache-Control": "private, no-cache", "ETag": '"whole"'}
    if caller.request.headers.get("If-None-Match") == headers["ETag"]:
        return web.Response(status=304, headers=headers)
    body = pictures.body(caller.db, clip)
    return web.Response(body=body, content_type=CLIP_TYPES[clip.partition(".")[2]], headers=headers)
