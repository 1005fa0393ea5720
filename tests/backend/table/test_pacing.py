import asyncio
from types import SimpleNamespace

from backend.table import pacing


async def test_a_tables_frames_share_slices_however_long_other_tables_take(monkeypatch):
    """Drawn one to a pass, each would find its campaign's views gone, and overload would feed itself."""
    now, done = [0], []
    monkeypatch.setattr(pacing, "time", SimpleNamespace(perf_counter=lambda: now[0]))
    pacer = pacing.Pacer()

    async def other_tables():
        while True:
            now[0] += 1
            done.append(" ")
            await asyncio.sleep(0)

    async def frame(name):
        await pacer.give_way()
        now[0] += 0.4 * pacing.SLICE
        done.append(name)

    busy = asyncio.create_task(other_tables())
    await asyncio.gather(*map(frame, "abcdefg"))
    busy.cancel()
    assert "".join(done).split() == ["abc", "def", "g"]
