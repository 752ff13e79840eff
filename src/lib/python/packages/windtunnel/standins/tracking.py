"""What stood in during the current load or step, and whether its course rests on a guess."""

from collections import Counter
from dataclasses import dataclass, field

#: Begins the text of every stand-in value, so that it can be recognised inside other text.
MARK = "stand-in_"


@dataclass
class Record:
    touched: dict[str, None] = field(default_factory=dict[str, None])
    missing: dict[tuple[str, str], None] = field(default_factory=dict[tuple[str, str], None])
    guessed: bool = False
    #: How often each place in the code has asked a stand-in a yes-or-no question.
    questions: Counter[object] = field(default_factory=Counter[object])


_records = [Record()]


def save() -> Record:
    return _records[0]


def restore(record: Record) -> None:
    _records[0] = record


def begin() -> None:
    restore(Record())


def touch(name: str) -> None:
    save().touched[name] = None


def touched() -> list[str]:
    return list(save().touched)


def note_missing(kind: str, name: str) -> None:
    save().missing[kind, name] = None


def missing() -> list[dict[str, str]]:
    return [{"kind": kind, "name": name} for kind, name in save().missing]


def guess() -> None:
    save().guessed = True


def guessed() -> bool:
    return save().guessed


def excuses(error: BaseException) -> bool:
    """Whether a stand-in, and not the user's code, may be why this was raised."""
    # No value, real or not, makes a name exist or a module parse.
    is_plain_bug = type(error) is NameError or isinstance(error, ImportError | SyntaxError)
    if is_plain_bug or not isinstance(error, Exception):
        return False
    if save().touched and _blames_stand_in(error):
        guess()
    return guessed()


def _blames_stand_in(error: Exception) -> bool:
    """C code converts a stand-in without asking it, and names it only in the complaint."""
    complaint = str(error)
    signs = (MARK, "StandIn", "'super' object has no attribute", "catching classes that do not")
    return any(sign in complaint for sign in signs) or MARK in str(getattr(error, "doc", ""))
