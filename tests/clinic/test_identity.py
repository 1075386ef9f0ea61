from datetime import date

import pytest

from appliance.clinic.identity import identify
from appliance.clinic.patients import HeardName, Patient

BORN = date(1970, 5, 4)


def matches(on_file, said, spelled=None, born=BORN):
    given, family = on_file.split(" ", 1)
    heard = [HeardName(tuple(said.split())), HeardName((), (spelled,) if spelled else ())]
    return identify([Patient("1", (given,), family, BORN)], heard, [born]).patient is not None


@pytest.mark.parametrize(
    ("on_file", "said", "spelled"),
    [
        ("Catherine MacDonald", "kathryn mcdonald", None),
        ("José Núñez", "jose nunez", None),
        ("Anna van der Berg", "anna vanderberg", None),
        ("Sean O'Neill", "shawn o'neil", None),
        ("Elizabeth Wright", "liz right", None),
        ("Mark Fielding", "mark building", "markfielding"),
        ("Colin Marsh", "colin march", "colinmarh"),
    ],
)
def test_who_is_the_same_person(on_file, said, spelled):
    assert matches(on_file, said, spelled)


@pytest.mark.parametrize(
    ("on_file", "said", "spelled"),
    [
        ("Jill Moss", "bill moss", None),
        ("Ann Ellison", "ann allison", None),
        ("Colin Marsh", "colin march", "colinmarch"),
        ("Dana Stone", "dina stone", "dinastone"),
        ("Jill Moss", "moss", None),
    ],
)
def test_who_is_someone_else(on_file, said, spelled):
    assert not matches(on_file, said, spelled)


def test_the_birth_date_must_be_exact():
    assert not matches("Jill Moss", "jill moss", born=date(1970, 4, 5))
