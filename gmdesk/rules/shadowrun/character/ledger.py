"""What a runner carries once creation is finished: its frozen costs, and a ledger."""

from decimal import Decimal

from gmdesk.rules.model import Frozen

Amount = int | Decimal


class Budget(Frozen):
    name: str
    total: Amount
    terms: tuple[tuple[str, Amount], ...] = ()

    @property
    def left(self) -> Amount:
        return self.total - sum(amount for _, amount in self.terms)


class LedgerEntry(Frozen):
    """A line of the ledger. Income is positive."""

    minutes: int = 0  # on the game clock
    text: str
    karma: int = 0
    points: int = 0  # minor
    nuyen: int = 0


class Career(Frozen):
    creation: tuple[Budget, ...] = ()
    waived: tuple[str, ...] = ()  # the rules of creation that the GM let it break
    ledger: tuple[LedgerEntry, ...] = ()
    deepest_loss: Decimal = Decimal(0)  # of Essence; what 'ware does not fill of it is a hole

    def balance(self, purse: str) -> int:
        return sum(getattr(booking, purse) for booking in self.ledger)
