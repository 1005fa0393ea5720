"""Numbers as people write them."""

from fractions import Fraction

import pytest

from rules.engine.language.fractions import read_fraction, read_number
from rules.engine.language.phrases import Refusal

WRITTEN = {
    "3/2": ("1,5", "1.5", "1½", "1 ½", "1 1/2", "3 / 2", "１.５", "+1,50", "15e-1"),
    "1/4": ("¼", "1/4", "1⁄4", ",25", "0,250"),
    "-2": ("−2", "- 2", "-2,0"),
    "1200": ("1 200", "1\xa0200", "1'200", "1,200.00", "1.200,0"),
    "1200300": ("1,200,300", "1.200.300", "1 200 300"),
}


@pytest.mark.parametrize(("typed", "number"), [(t, n) for n, ways in WRITTEN.items() for t in ways])
def test_a_number_is_read_however_it_is_written(typed, number):
    assert read_fraction(typed) == Fraction(number)


@pytest.mark.parametrize("typed", ["", "-", "1/0", "1/2/3", "1 2", "1,2,3", "2-3", "inf", "nan", "9" * 50])
def test_anything_else_is_no_number(typed):
    assert read_fraction(typed) is None


def test_a_whole_number_may_be_grouped_or_end_in_zeros():
    read = [read_number(typed, "") for typed in ("1 000", "10,0", "= -2", "+ 3")]
    assert read == [(1000, False), (10, False), (-2, False), (3, True)]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("1,5", "whole-number-needed"), ("+½", "whole-number-needed"), ("1,000", "number-ambiguous")],
)
def test_a_field_with_no_fraction_names_the_cause(typed, cause):
    with pytest.raises(Refusal) as refused:
        read_number(typed, "")
    assert refused.value.phrase.code == cause
