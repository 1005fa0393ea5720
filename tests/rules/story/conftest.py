from tests.rules.core.conftest import game

__all__ = ["game"]
