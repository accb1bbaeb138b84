import pytest

from support.table_calls import Tables


@pytest.fixture(scope="session")
def tables(model):
    return Tables(model)
