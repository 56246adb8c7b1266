"""What Scoria raises, with the messages of the command line."""


class InputError(ValueError):
    """A fault in what was given, such as a key, a value or a file."""


class Failure(RuntimeError):
    """Any other failure, such as a full disk or a missing graphics driver."""


class NotFoundError(InputError, KeyError):
    """A key or a field that is not there."""

    __str__ = InputError.__str__  # a KeyError would quote the message


class ScoriaWarning(UserWarning):
    """Something that a reader of the results should know."""
