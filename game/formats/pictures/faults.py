"""What can be wrong with a picture."""


class BadPicture(Exception):
    """`cause` and `facts` are those of a `Problem`."""

    def __init__(self, cause: str, **facts: object) -> None:
        super().__init__(cause)
        self.cause, self.facts = cause, facts
