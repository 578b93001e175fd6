"""The one error family: the library raises, the command line prints."""


class ClassyError(ValueError):
    """Bad input. The message is one line: the file or option, the cause and, where there is one, the remedy."""
