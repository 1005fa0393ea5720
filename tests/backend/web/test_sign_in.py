import time

import pytest
from aiogram.utils.web_app import safe_parse_webapp_init_data

from backend.sandbox import Person, StandIn
from backend.web.sign_in import Unauthorised, signed_in
from content.wording import Reader

AWKWARD = Person(2**51, "A + - ? / %41 &=", "en")


@pytest.fixture
def telegram():
    stand_in = StandIn()
    yield stand_in
    stand_in.close()


def test_it_agrees_with_aiogram_on_an_awkward_name_and_a_signature(telegram):
    init_data = telegram.init_data(AWKWARD, start_param="x")
    assert "signature=" in init_data
    ours, theirs = (
        signed_in(init_data, telegram.token),
        safe_parse_webapp_init_data(telegram.token, init_data).user,
    )
    assert (ours.id, ours.name) == (theirs.id, theirs.first_name) == (AWKWARD.id, AWKWARD.first_name)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: "",
        lambda data: data.replace(str(AWKWARD.id), "1"),
        lambda data: data + "&x=",
        lambda data: "user=1&" + data,
        lambda data: data.replace("hash=", "hash=я"),
        lambda data: data.replace("hash=", "hash=%ff"),
        lambda data: data.replace("hash=", "hash=\udcff"),
    ],
)
def test_changed_data_is_refused(telegram, spoil):
    with pytest.raises(Unauthorised, match="sign-in-needed"):
        signed_in(spoil(telegram.init_data(AWKWARD)), telegram.token)


def test_another_bots_data_is_refused(telegram):
    with pytest.raises(Unauthorised):
        signed_in(telegram.init_data(AWKWARD), "1:other")


def test_day_old_data_works_but_not_stale_or_future_data(telegram):
    def aged(hours):
        return signed_in(telegram.init_data(AWKWARD, auth_date=time.time() - hours * 3600), telegram.token)

    assert aged(25).id == AWKWARD.id
    for hours, cause in ((49, "sign-in-expired"), (-1, "sign-in-clock-slow")):
        with pytest.raises(Unauthorised, match=cause):
            aged(hours)


def test_a_slow_server_clock_is_named_and_logged_once(telegram, caplog):
    data = telegram.init_data(AWKWARD, auth_date=int(time.time()) + 7230)
    for _ in range(3):
        with pytest.raises(Unauthorised) as refused:
            signed_in(data, telegram.token)
    assert "clock is at least 120 min slow" in Reader("en")(refused.value.phrase)
    assert caplog.text.count("clock is at least 120 min slow") == 1


def test_data_that_has_been_accepted_still_expires(telegram, monkeypatch):
    now = int(time.time())
    data, later = telegram.init_data(AWKWARD, auth_date=now), now + 48 * 3600 + 0.5
    assert signed_in(data, telegram.token).id == AWKWARD.id
    monkeypatch.setattr(time, "time", lambda: later)
    with pytest.raises(Unauthorised, match="sign-in-expired"):
        signed_in(data, telegram.token)
