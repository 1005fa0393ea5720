"""A remedy says whom it will treat."""

import pytest

from tests.rules.trepet.arena import ALCHEMIST, WALKER, read
from tests.rules.trepet.road import Road, packed


@pytest.mark.parametrize("own", [True, False])
def test_a_bandage_names_its_only_patient_before_it_is_used(own):
    game = Road(ALCHEMIST.but(items=packed(bandage=1)))
    friend = game.add(WALKER, "B1")
    patient = game.me if own else friend
    game.change(patient, wounds={"torso": 2})
    step = game.step("use", by=game.mine, item=game.gear(game.me, "bandage").id)
    assert [read(option.label) for option in step.options] == [f"{game[patient].name.ru} Торс"]
    assert step.default == (f"{game.me}:torso" if own else None)
