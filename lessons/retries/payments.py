from pathlib import Path

"""The payment provider's client. It is not yours to change."""

CALLED = Path("/tmp/provider-called")


class Declined(Exception):
    """The bank has refused the card."""


def charge(card):
    if card == "stolen":
        raise Declined("The card is reported stolen")
    if card == "unlucky" and not CALLED.exists():
        CALLED.touch()
        raise TimeoutError("The provider did not answer")
    print("Charged 49 euros")
