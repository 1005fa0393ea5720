"""Jobs for the workers' tests. A worker imports a job's module, and a test's takes seconds."""

import os

from backend.worker import need_room, need_some_room


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def large_job(others):
    need_room()
    return os.getpid(), [is_running(pid) for pid in others]


def middling_job(other):
    need_some_room()
    return os.getpid(), is_running(other)
