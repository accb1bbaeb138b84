import sys
from pathlib import Path

import pytest

from support.table_calls import Tables

sys.path.append(str(Path(__file__).parents[2]))  # for `tools`, which is not installed


@pytest.fixture(scope="session")
def tables(model):
    return Tables(model)
