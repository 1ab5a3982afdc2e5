"""Writes a program's values as notes.ts describes them.

It calls none of the program's code: no __repr__, __eq__ or __iter__, and no property. Between two steps it
holds none of the program's objects, since that would put off their __del__.
"""

from array import array
from collections import deque
from enum import Enum, EnumType
from itertools import chain, islice
from json import dumps
from queue import Queue
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, ModuleType

MOST_ITEMS = 700
LONGEST_TEXT = 5000
MOST_NESTING = 20
# Python refuses to write an integer of more than 4,300 digits.
LONGEST_INTEGER_BITS = 14_000

KINDS = {list: "list", deque: "list", bytearray: "list", array: "list", set: "set", dict: "map"}
FROZEN_KINDS = {tuple: "tuple", frozenset: "set"}
NAMELESS = (list, tuple, set, dict)
NUMBERS = {"builtins.complex", "builtins.range", "builtins.bytes", "fractions.Fraction", "decimal.Decimal"}
CODE = (ModuleType, FunctionType, BuiltinFunctionType, EnumType, property, staticmethod, classmethod)


def is_students(kind):
    return kind.__module__ == "__main__"


def is_data(name, value):
    kind = type(value)
    if name.startswith(("__", "_abc_")) or issubclass(kind, (*CODE, MemberDescriptorType)):
        return False
    if issubclass(kind, type):
        # A class counts for its attributes. Its own name among them would have no end.
        return is_students(value) and any(not isinstance(each, type) for each in class_fields(value).values())
    return kind.__module__ != "collections" or kind.__name__ != "_tuplegetter"


def class_fields(kind):
    own = (vars(base).items() for base in reversed(kind.__mro__) if is_students(base))
    return {name: each for name, each in chain(*own) if not issubclass(type(each), type) and is_data(name, each)}


def fields_of(value):
    """With those of its class, which all its objects share."""
    kind = type(value)
    fields = class_fields(kind)
    for base in kind.__mro__:
        for name, slot in vars(base).items():
            if type(slot) is MemberDescriptorType and is_students(base):
                try:
                    fields[name] = slot.__get__(value)
                except AttributeError:
                    pass
    return fields | (object.__getattribute__(value, "__dict__") if kind.__dictoffset__ else {})


def contents(value):
    """A collection without its `items`, and the first of those. None if it is no collection."""
    kind = type(value)
    name = {} if kind in NAMELESS else {"name": kind.__name__}
    for base, shape in (KINDS | FROZEN_KINDS).items():
        if issubclass(kind, base):
            items = chain.from_iterable(dict.items(value)) if base is dict else base.__iter__(value)
            first = list(islice(items, MOST_ITEMS * (2 if base is dict else 1)))
            return {"kind": shape, "size": base.__len__(value)} | name, first
    if issubclass(kind, Queue):
        head, first = contents(fields_of(value).get("queue", []))
        return head | name, first
    if issubclass(kind, type) and is_students(value):
        fields, name = class_fields(value), {"name": f"class {value.__name__}"}
    elif is_students(kind) and not issubclass(kind, Enum):
        fields = fields_of(value)
    else:
        return None
    return {"kind": "record", "size": len(fields)} | name, list(chain.from_iterable(fields.items()))


def atom(value):
    kind = type(value)
    if value is None or kind is bool or (kind is int and -(2**53) < value < 2**53):
        return value
    if kind is str:
        more = len(value) - LONGEST_TEXT
        return value if more <= 0 else {"text": dumps(value[:LONGEST_TEXT], ensure_ascii=False), "more": more}
    if kind is int and value.bit_length() > LONGEST_INTEGER_BITS:
        return {"text": "", "more": round(value.bit_length() * 0.30103)}
    if kind is int or kind is float:
        # JSON has no infinity, and a drawing needs only to know that it is huge.
        return {"text": repr(value), "as": value if abs(value) < 2**53 else 2**53}
    if f"{kind.__module__}.{kind.__name__}" in NUMBERS:
        return {"text": repr(value[:LONGEST_TEXT] if kind is bytes else value)}
    if issubclass(kind, Enum):
        return {"text": f"{kind.__name__}.{object.__getattribute__(value, '_name_')}"}
    return {"text": f"<{kind.__name__}>"}


class Objects:
    """The mutable objects that the record has been told of. Each has its id for a number."""

    def __init__(self):
        # Values looked at, in all the steps together.
        self.work = 0
        # By id: the collection as last written, its items' ids, and those items that cannot change.
        self.known = {}
        self.found = []
        # Counts the values that were met and may not be held.
        self.unheld = 0

    def encode(self, value, nesting=0):
        """Of a mutable object it writes only the number. `changes` has the rest."""
        self.work += 1
        kind = type(value)
        if kind in (int, bool, str, float) or value is None:
            self.work += len(value) // 40 if kind is str else 0
            return atom(value)
        self.unheld += kind not in FROZEN_KINDS
        if issubclass(kind, tuple(FROZEN_KINDS)):
            head, items = contents(value)
            return head | {"items": [self.encode(item, nesting + 1) for item in items if nesting < MOST_NESTING]}
        if kind not in KINDS and not contents(value):
            return atom(value)
        self.found.append(value)
        return {"ref": id(value)}

    def variables(self, scope):
        return {name: self.encode(value) for name, value in scope.items() if is_data(name, value)}

    def changes(self):
        """Of the objects that `encode` has met, and those inside them: the ones that differ from before."""
        changed, seen = {}, set()
        while self.found:
            value = self.found.pop()
            if id(value) not in seen:
                seen.add(id(value))
                if collection := self.change_in(value):
                    changed[id(value)] = collection
        return changed

    def change_in(self, value):
        head, items = contents(value)
        self.work += 3 + len(items) // 20
        ids = list(map(id, items))
        before, known_ids, held, others = self.known.get(id(value), (None, None, None, None))
        if ids == known_ids:
            encoded = list(before["items"])
            for index in others:
                encoded[index] = self.encode(items[index])
        else:
            encoded, held, others = [], [], []
            for index, item in enumerate(items):
                unheld = self.unheld
                encoded.append(self.encode(item))
                # Holding an item keeps its id from being used again.
                held.append(item) if unheld == self.unheld else others.append(index)
        collection = head | {"items": encoded}
        self.known[id(value)] = (collection, ids, held, others)
        # To Python, 1 equals True, so new items count as a change in any case.
        return collection if ids != known_ids or collection != before else None
