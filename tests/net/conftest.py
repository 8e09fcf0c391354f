from random import Random

import pytest


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch):
    """The same tokens, salts and coins in every run."""
    rng = Random(1)
    monkeypatch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())
