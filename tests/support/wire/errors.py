"""Discord's refusals."""


class Refused(Exception):
    def __init__(self, status, code=0, headers=None, **body):
        self.status, self.code, self.headers = status, code, headers or {}
        self.body = {"message": f"Refused with {status}", "code": code, **body}


class Invalid(Refused):
    """A request that a correct bot never sends."""

    def __init__(self, why, status=400, code=50035):
        super().__init__(status, code, message=why)
        self.why = why
