"""The shop's orders. Another team owns this file."""

ORDERS = {
    "2025-06-06": [(30, "EUR"), (10, "USD")],
    "2025-06-07": [(40, "EUR"), (100, "usd")],
    "2025-06-08": [(20, "EUR"), (50, "USD")],
}


def orders_on(day):
    return ORDERS[day]
