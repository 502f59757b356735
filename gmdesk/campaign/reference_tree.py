"""Where things and references lie in a model, read once from the types of its fields.

Each branch of the tree knows how to survey the values at its place, and how to prune one. Fields
that lead to no thing and no reference have no branch, so the journal is never walked.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import cache
from itertools import chain
from operator import attrgetter
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from gmdesk.rules.ids import Essential, RefersTo, Snapshot
from gmdesk.rules.model import Frozen, LocalThing, Thing

Ids = Mapping[str, Set[int]]  # by the name of a class of things
Rebuild = Callable[[Frozen, dict[str, Any]], Frozen]  # a model, with some fields changed
GONE = object()  # what pruning gives for a value that cannot stay


class Survey:
    """The ids that things have, and those that are referred to, by the name of their class."""

    def __init__(self) -> None:
        self.present: dict[str, list[int]] = defaultdict(list)
        self.referred_to: dict[str, list[int]] = defaultdict(list)
        self.list_names: dict[str, str] = {}  # the field that holds them, for messages


class Branch:
    """A place in a model's type."""

    class_names: frozenset[str]  # of the things that are held or referred to below it

    def survey(self, values: Sequence[Any], found: Survey) -> None:
        """Note all the ids in these values. They are taken together, which is much quicker."""
        raise NotImplementedError

    def prune(self, value: Any, deleted: Ids, rebuild: Rebuild) -> Any:
        """The value without the deleted things: the same object if it had none, or `GONE`."""
        raise NotImplementedError


class Reference(Branch):
    """An id."""

    def __init__(self, class_name: str) -> None:
        self._class_name = class_name
        self.class_names = frozenset([class_name])

    def survey(self, values: Sequence[Any], found: Survey) -> None:
        found.referred_to[self._class_name] += values

    def prune(self, value: Any, deleted: Ids, rebuild: Rebuild) -> Any:
        return GONE if value in deleted.get(self._class_name, ()) else value


class Optional(Branch):
    """Something or None."""

    def __init__(self, inner: Branch, *, essential: bool) -> None:
        self._inner, self._essential = inner, essential
        self.class_names = inner.class_names

    def survey(self, values: Sequence[Any], found: Survey) -> None:
        self._inner.survey([value for value in values if value is not None], found)

    def prune(self, value: Any, deleted: Ids, rebuild: Rebuild) -> Any:
        if value is None:
            return None
        pruned = self._inner.prune(value, deleted, rebuild)
        return None if pruned is GONE and not self._essential else pruned


class Many(Branch):
    """A tuple of values of one type, which is gone once it has fewer than `least`."""

    def __init__(self, inner: Branch, least: int) -> None:
        self._inner, self._least = inner, least
        self.class_names = inner.class_names

    def survey(self, values: Sequence[Any], found: Survey) -> None:
        self._inner.survey(list(chain.from_iterable(values)), found)

    def prune(self, value: Any, deleted: Ids, rebuild: Rebuild) -> Any:
        pruned = [self._inner.prune(item, deleted, rebuild) for item in value]
        if all(new is old for new, old in zip(pruned, value, strict=True)):
            return value
        kept = tuple(item for item in pruned if item is not GONE)
        return kept if len(kept) >= self._least else GONE


class Model(Branch):
    """A model, which is gone when it is itself deleted, or any field of it is gone."""

    def __init__(self, model: type[Frozen], list_name: str, fields: dict[str, Branch]) -> None:
        is_thing = issubclass(model, Thing) and not issubclass(model, LocalThing)
        self._thing = model.__name__ if is_thing else ""
        self._list_name = list_name
        self.fields = fields
        below = frozenset[str]().union(*(branch.class_names for branch in fields.values()))
        self.class_names = below | {self._thing} if is_thing else below

    def survey(self, values: Sequence[Any], found: Survey) -> None:
        if self._thing:
            found.present[self._thing] += map(attrgetter("id"), values)
            found.list_names[self._thing] = self._list_name
        for name, branch in self.fields.items():
            branch.survey(list(map(attrgetter(name), values)), found)

    def prune(self, value: Any, deleted: Ids, rebuild: Rebuild) -> Any:
        if self._thing in deleted and value.id in deleted[self._thing]:
            return GONE
        changes = {}
        for name, branch in self.fields.items():
            if branch.class_names.isdisjoint(deleted):
                continue
            old = getattr(value, name)
            new = branch.prune(old, deleted, rebuild)
            if new is GONE:
                return GONE
            if new is not old:
                changes[name] = new
        return rebuild(value, changes) if changes else value


class OneOf(Branch):
    """A value that is one of several models."""

    def __init__(self, models: dict[type, Branch]) -> None:
        self._models = models
        self.class_names = frozenset[str]().union(*(b.class_names for b in models.values()))

    def survey(self, values: Sequence[Any], found: Survey) -> None:
        for model, branch in self._models.items():
            branch.survey([value for value in values if type(value) is model], found)

    def prune(self, value: Any, deleted: Ids, rebuild: Rebuild) -> Any:
        branch = self._models.get(type(value))
        return branch.prune(value, deleted, rebuild) if branch else value


@cache
def tree_of(model: type[Frozen], list_name: str = "") -> Model:
    """The tree of a model. `list_name` is the field in which it was found."""
    fields = {}
    for name, field in model.model_fields.items():
        if branch := _branch(field.annotation, field.metadata, name):
            fields[name] = branch
    return Model(model, list_name, fields)


def _branch(annotation: Any, marks: Iterable[object], field_name: str) -> Branch | None:
    """The branch for a type with these `Annotated` marks, if it has any thing or reference."""
    marks = list(marks)
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _branch(arguments[0], [*marks, *arguments[1:]], field_name)
    for mark in marks:
        if isinstance(mark, Snapshot):
            return None
        if isinstance(mark, RefersTo):
            return Reference(mark.class_name)
    if origin is None:
        if not (isinstance(annotation, type) and issubclass(annotation, Frozen)):
            return None
        tree = tree_of(annotation, field_name)
        return tree if tree.class_names else None

    inner = {each: branch for each in arguments if (branch := _branch(each, (), field_name))}
    if not inner:
        return None
    first = next(iter(inner.values()))
    if origin in (Union, UnionType):
        choices = [each for each in arguments if each is not NoneType]
        choice = first if len(choices) == 1 else OneOf(inner)
        if NoneType not in arguments:
            return choice
        return Optional(choice, essential=any(isinstance(mark, Essential) for mark in marks))
    if origin is tuple and arguments[-1] is ...:
        return Many(first, max((getattr(mark, "min_length", 0) for mark in marks), default=0))
    if origin is tuple and len(set(arguments)) == 1:
        return Many(first, len(arguments))
    raise TypeError(f"The references in {field_name} cannot be followed through {annotation}.")
