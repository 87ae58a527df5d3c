import pytest

from tests.records.support import FlakyStore, open_tab


@pytest.fixture
def store():
    return FlakyStore()


@pytest.fixture
def keeper(store):
    return open_tab(store)
