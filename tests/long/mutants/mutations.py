"""Lists the small changes that can be made to a Python program, one at a time."""

import ast
import contextlib
import copy
from typing import NamedTuple

# An operator becomes each other one of its family.
FAMILIES = [
    (ast.Add, ast.Sub, ast.Mult),
    (ast.BitOr, ast.BitAnd, ast.BitXor, ast.Sub),
    (ast.LShift, ast.RShift),
    (ast.And, ast.Or),
    (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
    (ast.In, ast.NotIn),
]
TABLES = (ast.List, ast.Tuple, ast.Set, ast.Dict)


class Mutation(NamedTuple):
    name: str
    parent: ast.AST
    field: str
    old: ast.AST
    new: ast.AST

    @contextlib.contextmanager
    def applied(self):
        """Changes the tree in place, as copying it would take longer than most runs."""
        held = getattr(self.parent, self.field)
        if isinstance(held, list):
            setattr(self.parent, self.field, [self.new if each is self.old else each for each in held])
        else:
            setattr(self.parent, self.field, self.new)
        try:
            yield
        finally:
            setattr(self.parent, self.field, held)


def having(node, **fields):
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def without(items, index):
    return items[:index] + items[index + 1 :]


def other_operators(operator):
    kind = type(operator)
    return [other() for family in FAMILIES if kind in family for other in family if other is not kind]


def constants_in(node, kind):
    return {each.value for each in ast.walk(node) if isinstance(each, ast.Constant) and type(each.value) is kind}


def other_values(value, strings, table_numbers):
    if isinstance(value, bool):
        return {not value}
    if isinstance(value, int):
        return {value - 1, value + 1, *table_numbers}
    if isinstance(value, str):
        shorter = {without(value, index) for index in range(len(value))}
        return {"?" + value[1:], *shorter, *(other for other in strings if len(other) == len(value))}
    return set()


def replacements(node, strings, table_numbers):
    match node:
        case ast.Constant(value):
            others = other_values(value, strings, table_numbers) - {value}
            yield from (ast.Constant(other) for other in sorted(others))
        case ast.BinOp(op=op) | ast.AugAssign(op=op):
            yield from (having(node, op=other) for other in other_operators(op))
        case ast.BoolOp(op, values):
            yield from (having(node, op=other) for other in other_operators(op))
            for index in range(len(values)):
                rest = without(values, index)
                yield having(node, values=rest) if len(rest) > 1 else rest[0]
        case ast.Compare(ops=ops):
            for index, op in enumerate(ops):
                for other in other_operators(op):
                    yield having(node, ops=[*ops[:index], other, *ops[index + 1 :]])
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Dict(keys, values):
            for index in range(len(keys)):
                yield having(node, keys=without(keys, index), values=without(values, index))
        case ast.List(elts, ast.Load()) | ast.Tuple(elts, ast.Load()) | ast.Set(elts):
            yield from (having(node, elts=without(elts, index)) for index in range(len(elts)))
        case ast.Break():
            yield ast.Continue()
        case ast.Continue():
            yield ast.Break()
    if isinstance(node, ast.stmt):
        yield ast.Pass()


def first_line(node):
    return ast.unparse(node).split("\n")[0]


def mutations_of(tree):
    strings = constants_in(tree, str)

    def below(parent, table_numbers):
        # A number in a table may also become any other number of that table.
        if isinstance(parent, TABLES) and not table_numbers:
            table_numbers = constants_in(parent, int)
        for field, held in ast.iter_fields(parent):
            for old in held if isinstance(held, list) else [held]:
                if not isinstance(old, ast.AST):
                    continue
                for new in replacements(old, strings, table_numbers):
                    new = ast.copy_location(copy.copy(new), old)
                    name = f"{old.lineno}:{old.col_offset + 1} `{first_line(old)}` becomes `{first_line(new)}`"
                    yield Mutation(name, parent, field, old, new)
                yield from below(old, table_numbers)

    return list(below(tree, set()))
