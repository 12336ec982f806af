"""What can go wrong, sorted by what the user does next."""


class RbmsymError(Exception):
    """Base of the errors that rbmsym raises on purpose."""


class InputError(RbmsymError, ValueError):
    """A name, value or option cannot be used. The command line exits with 2."""


class ModelError(InputError):
    """A model file has a mistake, or asks for something that cannot be derived."""


class AbsentError(RbmsymError):
    """The branch or line does not exist at these parameters. The command line exits with 1."""


class ConvergenceError(RbmsymError):
    """The search or the digits failed, so an answer may exist. The command line exits with 1.

    After a search for a solution, `iterate` holds the unknowns at which it came closest, and `residual` how close.
    """

    def __init__(self, message: str, iterate: dict[str, float] | None = None, residual: float | None = None) -> None:
        super().__init__(message)
        self.iterate, self.residual = iterate, residual
