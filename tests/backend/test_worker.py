"""A worker's death costs only the job that it was doing."""

import asyncio
import os
import signal
import sys
import time

import pytest

from backend.worker import BACKGROUND, LARGE_BYTES, PICTURES, Interrupted, Worker
from tests.backend.club import GM
from tests.backend.process.site import until
from tests.backend.web.test_pictures import upload
from tests.backend.worker_jobs import is_running, large_job, middling_job


@pytest.fixture
def worker():
    yield (made := Worker())
    made.stop()


@pytest.mark.parametrize("pause", [0, 0.3])
async def test_a_job_after_an_idle_workers_death_runs_in_a_new_process(worker, pause):
    os.kill(first := await worker.run(os.getpid), signal.SIGKILL)
    await asyncio.sleep(pause)
    assert await worker.run(os.getpid) not in (first, os.getpid())


async def test_a_job_that_kills_the_worker_is_not_repeated_and_those_behind_it_run(worker):
    jobs = worker.run(os._exit, 1), worker.run(abs, -2), worker.run(abs, -3)
    fatal, *rest = await asyncio.gather(*jobs, return_exceptions=True)
    assert (type(fatal), rest) == (Interrupted, [2, 3])


async def test_a_map_and_an_upload_work_after_the_workers_death(club, real_maps):
    await club.gather()
    os.kill(await PICTURES.run(os.getpid), signal.SIGKILL)
    await club.say(GM, "/map")
    assert club.bot_messages()[-1].photo
    os.kill(await PICTURES.run(os.getpid), signal.SIGKILL)
    assert (await upload(club, GM))[0] == 200


async def test_a_death_in_mid_job_is_told_and_does_not_blame_the_file(club, real_maps, monkeypatch):
    club.expects_trouble = True
    await club.gather()
    monkeypatch.setattr(PICTURES, "run", lambda *job, run=PICTURES.run: run(os._exit, 1))
    assert "Сервер прервал эту работу" in await club.say(GM, "/map")
    assert (await upload(club, GM))[1]["error"]["code"] == "work-interrupted"


async def test_an_idle_worker_ends_but_not_between_jobs_that_wait():
    worker = Worker(idle_seconds=0)
    first, _, last = await asyncio.gather(
        worker.run(os.getpid), worker.run(time.sleep, 0.05), worker.run(os.getpid)
    )
    assert first == last
    await until(lambda: not is_running(first))
    assert await worker.run(os.getpid) != first
    worker.stop()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux tells a process its size")
async def test_a_worker_that_a_job_has_left_large_ends(worker):
    first = await worker.run(os.getpid)
    await asyncio.sleep(0.3)
    assert await worker.run(os.getpid) == first
    await worker.run(exec, f"import os; os.kept = b'x' * {LARGE_BYTES}")
    await until(lambda: not is_running(first))


async def test_a_job_that_needs_room_runs_alone_and_the_other_jobs_are_kept():
    others = [await each.run(os.getpid) for each in (BACKGROUND, PICTURES)]
    jobs = BACKGROUND.run(time.sleep, 0.5), PICTURES.run(large_job, others), BACKGROUND.run(abs, -2)
    _, (own, running), behind = await asyncio.gather(*jobs)
    assert (running, is_running(own), behind) == ([False, False], False, 2)
    assert await PICTURES.run(abs, -3) == 3


async def test_a_job_that_needs_room_waits_for_a_worker_that_is_still_ending(monkeypatch):
    monkeypatch.setattr(BACKGROUND, "_idle_seconds", 0)
    slow_exit = "import os, threading, time; threading.Thread(target=time.sleep, args=[1.5]).start()"
    _, ending = await asyncio.gather(BACKGROUND.run(exec, slow_exit), BACKGROUND.run(os.getpid))
    await asyncio.sleep(0.01)
    assert (await PICTURES.run(large_job, [ending]))[1] == [False]


async def test_a_job_that_needs_some_room_keeps_its_process_and_waits_for_the_background():
    other, own = [await each.run(os.getpid) for each in (BACKGROUND, PICTURES)]
    _, found = await asyncio.gather(BACKGROUND.run(time.sleep, 0.3), PICTURES.run(middling_job, other))
    assert found == (own, False)
