"""What the command prints as notices, as Python's warnings."""

import inspect
import warnings


class Notice(UserWarning):
    """Something to know of a profile, such as that records were left out."""

    __module__ = "rocpd_rs"


def warn(text: str) -> None:
    """Gives the warning at the user's line, however many of our functions are between."""
    frame, level = inspect.currentframe(), 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(text, Notice, stacklevel=level)
