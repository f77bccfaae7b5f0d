import pytest

from logweir.core.errors import LogweirError
from logweir.core.extras import needs_extra


def test_a_missing_extra_names_a_command_that_works_from_any_folder():
    with pytest.raises(LogweirError) as caught, needs_extra("nats"):
        raise ModuleNotFoundError(name="nats")
    assert str(caught.value) == "nats is not installed; to add logweir[nats], run: pip install 'nats-py[nkeys]>=2.17'"
