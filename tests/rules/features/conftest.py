from tests.rules.engine.conftest import game

__all__ = ["game"]
