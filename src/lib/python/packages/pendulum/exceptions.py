class PendulumException(Exception):
    pass


class ParserError(ValueError):
    pass
