import pytest

from tests.backend.process.site import Site


@pytest.fixture
async def site(tmp_path):
    async with Site(tmp_path) as ready:
        yield ready
