"""A worker's death costs only the job that it was doing."""

import asyncio
import os
import signal

import pytest

from backend.worker import PICTURES, Interrupted, Worker
from tests.backend.club import GM
from tests.backend.web.test_pictures import upload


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
