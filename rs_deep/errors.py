"""The exceptions that RS Deep raises."""


class RsDeepError(Exception):
    """Something that the user can put right. The message is a sentence that names the cause."""


class Cancelled(RsDeepError):
    """The user stopped the run."""
