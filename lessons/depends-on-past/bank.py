from pathlib import Path

"""The bank's client. It is not yours to change."""

HICCUP = Path("/tmp/bank-hiccup")


def append(day):
    if day == "2025-06-07" and not HICCUP.exists():
        HICCUP.touch()
        raise TimeoutError("The bank did not answer")
    print(f"Appended {day} to the ledger")
