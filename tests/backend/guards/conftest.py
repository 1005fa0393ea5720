import pytest
import pytest_asyncio

from tests.backend.process.hall import Hall


def _hall(request, folder, migrated):
    mark = request.node.get_closest_marker("arranged", pytest.mark.arranged.mark)
    return Hall(folder, migrated, **mark.kwargs)


@pytest.fixture
async def hall(request, tmp_path, migrated):
    async with _hall(request, tmp_path, migrated) as running:
        yield running


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def _lasting(request, tmp_path_factory, migrated):
    async with _hall(request, tmp_path_factory.mktemp("hall"), migrated) as running:
        yield running


@pytest_asyncio.fixture(loop_scope="module")
async def shared_hall(_lasting):
    """One process for a module whose tests need its workers, which take seconds to start."""
    before = _lasting.trouble
    yield _lasting
    await _lasting.clear()
    assert _lasting.trouble == before
