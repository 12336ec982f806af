"""The error for a mistake in a Model."""

from rbmsym.errors import ModelError


class Mistake(ModelError):
    """Says in which field, and about which name, so that the line of the model file can be found."""

    def __init__(self, message: str, field: str = "", subject: object = "") -> None:
        super().__init__(message)
        self.field, self.subject = field, str(subject)
