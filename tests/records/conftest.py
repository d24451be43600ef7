from tests.play.conftest import room

__all__ = ["room"]
