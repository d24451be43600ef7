"""Discord's refusals."""

from typing import Any


class Refused(Exception):
    def __init__(
        self, status: int, code: int = 0, headers: dict[str, str] | None = None, **body: Any
    ) -> None:
        self.status, self.code, self.headers = status, code, headers or {}
        self.body = {"message": f"Refused with {status}", "code": code, **body}


class Invalid(Refused):
    """A request that a correct bot never sends."""

    def __init__(self, why: str, status: int = 400, code: int = 50035) -> None:
        super().__init__(status, code, message=why)
        self.why = why
