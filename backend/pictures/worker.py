"""One process for all work on pictures."""

from backend.worker import Worker

_PICTURES = Worker()
run, stop = _PICTURES.run, _PICTURES.stop
