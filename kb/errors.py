"""The one error that is the user's to fix."""


class TwikifyError(Exception):
    """Bad input or surroundings. The message is one sentence with the cause and the remedy."""
