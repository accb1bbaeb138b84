"""Prints typed expressions as C++ that performs the same operations in the same order."""

from cfm56.emitter.spelling import identifier, number
from cfm56.language import tree, types
from cfm56.language.model import Model, Routine, Signal
from cfm56.language.types import EnumType, Scalar, Type

_PRECEDENCE = {"*": 3, "/": 3, "+": 2, "-": 2}
_WRAPPING = {"+": "add", "-": "subtract", "*": "multiply", "<<": "shift_left"}
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")


class ExpressionPrinter:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.instance = identifier(model.instance_name)  # counts from 0 in C++

    def qualified(self, name: str) -> str:
        base = self.model.base
        return f"{identifier(base.name)}::{identifier(name)}" if base and name in base.locations else identifier(name)

    def state_of(self, name: str) -> str:
        """The state struct that a signal lives in, or that a routine takes."""
        base = self.model.base
        return f"state.{identifier(base.name)}" if base and name in base.locations else "state"

    def type_name(self, type_: Type) -> str:
        if isinstance(type_, EnumType):
            return self.qualified(type_.name)
        return "void" if type_ == types.NONE else type_.name if types.is_scalar(type_) else type_.name.title()

    def literal(self, value: Scalar, type_: Type) -> str:
        if isinstance(type_, EnumType):
            return f"{self.type_name(type_)}::{identifier(type_.member_name(int(value)))}"
        return number(value, type_)

    def signal(self, signal: Signal, index: str | int | None = None) -> str:
        """The field of a signal; `index` counts from 0."""
        field = f"{self.state_of(signal.name)}.{identifier(signal.name)}"
        return f"{field}[{index}]" if signal.per_instance or signal.is_array else field

    def call(self, routine: Routine, arguments: list[str], instance: str) -> str:
        context = [self.state_of(routine.name)] if routine.effects.reads or routine.effects.writes else []
        context += [instance] if routine.effects.needs_instance else []
        return f"{self.qualified(routine.name)}({', '.join(context + arguments)})"

    def text(self, node: tree.Expression) -> str:
        match node:
            case tree.Literal():
                return self.literal(node.value, node.type)
            case tree.LocalRef():
                return identifier(node.name)
            case tree.ConstantRef(constant=constant):
                return self.qualified(constant.name) + (f"[{self.instance}]" if constant.per_instance else "")
            case tree.SignalRef(signal=signal, element=tree.Expression() as element):
                return self.signal(signal, f"ops::element({self.text(element)}, {len(signal.host_names)})")
            case tree.SignalRef(instance=int(fixed)):
                return self.signal(node.signal, fixed - 1)
            case tree.SignalRef():
                return self.signal(node.signal, f"1 - {self.instance}" if node.instance == "other" else self.instance)
            case tree.TableRef():
                return self.qualified(node.table.name)
            case tree.TablePart():
                return f"{self._operand(node.table)}.{node.part}"
            case tree.Index():
                return f"{self._operand(node.table)}[{self.text(node.index)}]"
            case tree.Unary(operator="-") if node.type == types.I32:
                return f"ops::subtract(0, {self.text(node.operand)})"
            case tree.Unary():
                return ("!" if node.operator == "not" else "-") + self._operand(node.operand)
            case tree.Binary():
                return self._binary(node)
            case tree.Logical():
                joint = " && " if node.operator == "and" else " || "
                return joint.join(self._operand(operand, _COMPARISONS) for operand in node.operands)
            case tree.Conditional():
                test = self._operand(node.test, _COMPARISONS)
                return f"{test} ? {self._operand(node.if_true)} : {self._operand(node.if_false)}"
            case tree.Cast():
                return self._cast(node)
            case tree.Builtin(name="len", arguments=[table]):
                return f"{self._operand(table)}.size"
            case tree.Builtin(name="min", arguments=[tree.Builtin(name="segment", arguments=[row, x]), bound]) if (
                self.text(bound) == f"ops::subtract({self._operand(row)}.size, 1)"
            ):
                return f"ops::inner_segment({self.text(row)}, {self.text(x)})"
            case tree.Builtin(arguments=[first, *rest]):
                result = self.text(first)
                for argument in rest:
                    result = f"ops::{node.name}({result}, {self.text(argument)})"
                return result if rest else f"ops::{node.name}({result})"
            case tree.Call():
                return self.call(node.routine, [self.text(argument) for argument in node.arguments], self.instance)
        assert isinstance(node, tree.InstanceNumber)
        return f"i32({self.instance} + 1)"

    def _operand(self, node: tree.Expression, bare: tuple[str, ...] = ()) -> str:
        """An operand, in parentheses unless it is atomic or has one of the `bare` operators."""
        text = self.text(node)
        match node:
            case tree.Binary():
                needs_parentheses = not self._wraps(node) and node.operator not in bare
            case tree.Unary(operator="not"):
                needs_parentheses = bare is not _COMPARISONS
            case _:
                needs_parentheses = isinstance(node, tree.Logical | tree.Conditional) or (text[0] == "-" and not bare)
        return f"({text})" if needs_parentheses else text

    @staticmethod
    def _wraps(node: tree.Binary) -> bool:
        return node.type == types.I32 and node.operator in _WRAPPING

    def _binary(self, node: tree.Binary) -> str:
        if self._wraps(node):
            return f"ops::{_WRAPPING[node.operator]}({self.text(node.left)}, {self.text(node.right)})"
        own = _PRECEDENCE.get(node.operator, 1 if node.operator in _COMPARISONS else 9)
        left = self._operand(node.left, tuple(operator for operator, rank in _PRECEDENCE.items() if rank >= own))
        right = self._operand(node.right, tuple(operator for operator, rank in _PRECEDENCE.items() if rank > own))
        return f"{left} {node.operator} {right}"

    def _cast(self, node: tree.Cast) -> str:
        operand = self.text(node.operand)
        if isinstance(node.type, EnumType):
            return f"{self.type_name(node.type)}_from({operand})"
        if node.type == types.I32 and node.operand.type in types.FLOATS:
            return f"ops::truncate({operand})"
        if isinstance(node.operand.type, EnumType) and node.type != types.I32:
            operand = f"i32({operand})"
        return f"{node.type}({operand})"
