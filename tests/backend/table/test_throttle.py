import pytest

from backend.table.input import throttle
from backend.table.input.throttle import Throttle, TooFast
from tests.backend.club import Clock


def test_the_rate_allows_real_play_for_ever_and_a_flood_only_its_share():
    clock = Clock()
    rate = Throttle(clock)

    def allowed(user_id, count, per_second):
        passed = 0
        for _ in range(count):
            clock.now += 1 / per_second
            try:
                rate.spend(user_id)
                passed += 1
            except TooFast:
                pass
        return passed

    assert allowed(1, 10_000, 75) == 10_000
    assert allowed(1, 10_000, 1000) == pytest.approx(throttle.BURST + 10 * throttle.PER_SECOND, abs=5)
    assert allowed(2, 500, 1000) == 500
    clock.now += 30
    assert allowed(1, 500, 1000) == 500
    assert list(rate._rested_at) == [1]
