"""DuckDB's exceptions. A message begins with its kind, as in `Catalog Error: ...`."""


class Error(Exception):
    pass


class CatalogException(Error):
    pass


class ParserException(Error):
    pass


class BinderException(Error):
    pass


class ConstraintException(Error):
    pass


class ConversionException(Error):
    pass


class InvalidInputException(Error):
    pass


class IOException(Error):
    pass


class TransactionException(Error):
    pass


class ConnectionException(Error):
    pass


def error_for(message: str) -> Error:
    kind = message.partition(" Error")[0].replace(" ", "").removesuffix("Context")
    classes = {error.__name__: error for error in Error.__subclasses__()}
    return classes.get(f"{kind}Exception", Error)(message)
