"""What stops a measurement."""


class Failure(Exception):
    """A move was refused or lost, or something would not start, so the figures would mean nothing."""


def describe(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return str(error) if isinstance(error, Failure) else repr(error)
