"""Peak memory of the real program and its workers, with the old campaign and the largest uploads."""

import asyncio
import base64
import io
import shutil
from contextlib import suppress
from pathlib import Path

import pyvips
from PIL import Image

from backend.packs import problems
from backend.pictures import uploads
from backend.table.export import layout
from tests.backend.club import GM
from tests.backend.packs.map_files import vtt
from tests.backend.web.test_picture_memory import LARGEST
from tests.backend.web.test_pictures import encoded
from tests.bench.rig import Rig

#: The kernel's `PF_FORKNOEXEC`, among a process's flags.
_FORKED_ONLY = 0x40
#: People who each send the bot a file of the largest size at once.
_SENDERS = 5


async def peaks(folder, kept):
    """Megabytes by stage."""
    rig = Rig(folder, f"{kept.stem}-real")
    shutil.copy(kept, rig.path)
    with rig.stocking() as table:
        campaign_id = table.db.value("SELECT id FROM campaigns")
    gm = _Gm(rig, campaign_id)
    async with rig.running():
        stages = {
            "the view, the book, a template and /map": gm.look_around,
            "the largest pictures beside an export": lambda: gm.upload_beside_export(_pictures()),
            "the largest map file beside an export": lambda: gm.upload_beside_export([_map_file()]),
            "the largest pictures beside files sent to the chat": gm.upload_beside_downloads,
            "an import beside /map and a photo": gm.import_beside_pictures,
        }
        return {name: await _peak(rig.child.pid, stage()) for name, stage in stages.items()}


class _Gm:
    def __init__(self, rig, campaign_id):
        self._rig, self._id = rig, campaign_id
        self._group = rig.telegram.add_group("Костёр")

    async def look_around(self):
        await self._draw_map()
        # An inexact name loads the Russian dictionary.
        await self._say("/sheet разбойника", GM.id, lambda message: message.from_bot)
        for path in ("", "/chronicle", "/templates/items.xlsx"):
            await self._call("GET", path)

    async def upload_beside_export(self, files):
        exporting = asyncio.create_task(self._say("/export", GM.id, lambda message: message.document))
        await self._draw_map()
        for path, body in files:
            await self._call("POST", path, body)
        await exporting

    async def upload_beside_downloads(self):
        file = ("large.zip", bytes(layout.FETCHED_MIB * problems.MIB))
        senders = [self._rig.person(user) for user in range(9001, 9001 + _SENDERS)]
        for path, body in _pictures():
            uploading = asyncio.create_task(self._call("POST", path, body))
            # By then the picture has a process of its own, which is growing.
            await asyncio.sleep(1.5)
            answers = (self._say("", s.id, lambda m: m.from_bot, sender=s, document=file) for s in senders)
            await asyncio.gather(uploading, *answers)

    async def import_beside_pictures(self):
        sent = next(message for message in self._rig.telegram.messages(GM.id) if message.document)
        file, photo = (sent.document_name, sent.document), encoded(Image.new("RGB", (4000, 3000)), "JPEG")
        importing = asyncio.create_task(
            self._say("", GM.id, lambda message: "/newgame import" in message.text, document=file)
        )
        await asyncio.sleep(2)
        await self._draw_map()
        await self._call("POST", "/pictures", photo)
        await importing

    async def _draw_map(self):
        await self._say("/map", self._group, lambda message: message.photo)

    async def _say(self, text, chat, is_answer, sender=GM, **how):
        telegram = self._rig.telegram
        before = len(telegram.messages(chat))
        telegram.say(sender, chat, text, **how)
        async with asyncio.timeout(600):
            while not any(map(is_answer, telegram.messages(chat)[before:])):  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    async def _call(self, method, path, body=b""):
        headers = {"Authorization": f"tma {self._rig.launch_data(GM.id)}"}
        given = {"headers": headers, "data": io.BytesIO(body) if body else None}
        async with self._rig.session.request(method, f"/api/campaigns/{self._id}{path}", **given) as reply:
            answer = await reply.read()
        assert reply.ok, (path, answer)


def _pictures():
    """Flat pictures make small files, so each JPEG is padded to the largest size that is taken."""
    bodies = ((kind, encoded(Image.new(mode, size), kind, **how)) for mode, size, kind, how in LARGEST)
    most = uploads.LARGEST_MIB * problems.MIB
    return [("/pictures", body.ljust(most, b"\0") if kind == "JPEG" else body) for kind, body in bodies]


def _map_file():
    room = (problems.LARGEST_MAP_MIB * problems.MIB - 10_000) * 3 // 4
    picture = pyvips.Image.black(14_000, 14_000, bands=3).pngsave_buffer(compression=1).ljust(room, b"\0")
    return "/packs?name=large.dd2vtt", vtt(image=base64.b64encode(picture).decode())


async def _peak(pid, work):
    """The processes' own peaks within one short while, summed. Pages that they share count for each."""
    _megabytes(pid)
    peak, working = 0, asyncio.create_task(work)
    while not working.done():
        await asyncio.wait([working], timeout=0.01)
        peak = max(peak, _megabytes(pid))
    working.result()
    return peak


def _megabytes(pid):
    # A process may end at any moment.
    with suppress(OSError, IndexError):
        # Until a new worker runs its own program, it has no memory but the server's, and reports that.
        if int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[6]) & _FORKED_ONLY:
            return 0
        own = int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
        # This starts the kernel's record of the peak afresh.
        Path(f"/proc/{pid}/clear_refs").write_text("5")
        children = (listed.read_text().split() for listed in Path(f"/proc/{pid}/task").glob("*/children"))
        return own + sum(_megabytes(child) for pids in children for child in pids)
    return 0
