"""The one error that is the user's to fix."""


class TwikifyError(Exception):
    """Bad input or surroundings. The message is one sentence with the cause and the remedy."""


def refuse_newer_format(file: object, version: int, known: int) -> None:
    if version > known:
        raise TwikifyError(
            f"{file} has format {version}, newer than this twikify's {known}; upgrade twikify."
        )
