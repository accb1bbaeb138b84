"""Prints routines as C++ functions, with each local declared in the narrowest block that can hold it."""

from cfm56.emitter.expressions import ExpressionPrinter
from cfm56.emitter.spelling import identifier
from cfm56.language import tree
from cfm56.language.model import Routine
from cfm56.language.types import TABLE_VIEWS


def _locals(*nodes: tree.Node) -> list[tree.LocalRef]:
    return [node for node in tree.walk(*nodes) if isinstance(node, tree.LocalRef)]


def _assignments(name: str, block: tree.Block) -> int:
    targets = (node.target for node in tree.walk(*block) if isinstance(node, tree.Assign))
    return sum(isinstance(target, tree.LocalRef) and target.name == name for target in targets)


class RoutinePrinter(ExpressionPrinter):
    def linkage(self, routine: Routine) -> str:
        # Inlined, a table's address and size are constants, and most index checks fall away.
        takes_table = any(type_ in TABLE_VIEWS for type_ in routine.parameters.values())
        # `static` lets the compiler inline what is called once.
        return "[[gnu::always_inline]] static inline" if takes_table else "static inline"

    def signature(self, routine: Routine) -> str:
        effects = routine.effects
        parameters = ["State& state"] if effects.writes else ["const State& state"] if effects.reads else []
        parameters += [f"u32 {self.instance}"] if effects.needs_instance else []
        used = {local.name for local in _locals(*routine.body)} if routine.parameters else set()
        for name, type_ in routine.parameters.items():
            parameters.append(f"{self.type_name(type_)} {identifier(name) if name in used else f'/*{name}*/'}")
        head = f"{self.linkage(routine)} {self.type_name(routine.returns)} {identifier(routine.name)}"
        return f"{head}({', '.join(parameters)})"

    def body(self, routine: Routine) -> str:
        return "\n".join(self._block(routine.body, set(routine.parameters)))

    def perform(self, routine: Routine) -> str:
        """The statements that run a rule or sequence."""
        instances = range(self.model.instance_count if routine.for_each else 1)
        return " ".join(f"{self.call(routine, [], str(index))};" for index in instances)

    def _block(self, block: tree.Block, outer: set[str]) -> list[str]:
        declared, lines = set(outer), []
        mentions = [_locals(statement) for statement in block]
        for position, statement in enumerate(block):
            later = {local.name for locals_ in mentions[position + 1 :] for local in locals_}
            rest, prefix = block[position:], ""
            for name, type_ in {local.name: local.type for local in mentions[position]}.items():
                if name in declared or not _assignments(name, (statement,)):
                    continue
                if name not in later and not isinstance(statement, tree.Assign):
                    continue  # one compound statement has it to itself, and declares it inside
                declared.add(name)
                assignments = _assignments(name, rest)
                is_read = sum(local.name == name for locals_ in mentions[position:] for local in locals_) > assignments
                attribute = "" if is_read else "[[maybe_unused]] "
                if isinstance(statement, tree.Assign):
                    prefix = f"{attribute}{'const ' if assignments == 1 else ''}{self.type_name(type_)} "
                else:
                    lines.append(f"{attribute}{self.type_name(type_)} {identifier(name)}{{}};")
            first, *others = self._statement(statement, declared)
            lines += [prefix + first, *others]
        return [f"    {line}" for line in lines]

    def _statement(self, statement: tree.Statement, declared: set[str]) -> list[str]:
        match statement:
            case tree.Assign(target, value):
                return [f"{self.text(target)} = {self.text(value)};"]
            case tree.If(arms, otherwise):
                lines: list[str] = []
                for arm in arms:
                    lines.append(f"{'} else ' if lines else ''}if ({self.text(arm.test)}) {{")
                    lines += self._block(arm.body, declared)
                return [*lines, *(["} else {", *self._block(otherwise, declared)] if otherwise else []), "}"]
            case tree.For(counter, start, stop, body):
                name = "turn_" if counter == "_" else identifier(counter)
                end = f"end_of_{counter.strip('_')}_"
                head = f"for (i32 {name} = {self.text(start)}, {end} = {self.text(stop)}; {name} < {end}; ++{name}) {{"
                return [head, *self._block(body, declared | {counter}), "}"]
            case tree.OnInstances(number, body):
                each, count = self.instance, self.model.instance_count
                if number:
                    index = f"ops::element({self.text(number)}, {count})"
                    head = f"if ([[maybe_unused]] const u32 {each} = {index}; true) {{"
                else:
                    head = f"for (u32 {each} = 0; {each} < {count}; ++{each}) {{"
                return [head, *self._block(body, declared), "}"]
            case tree.Perform(call):
                return [f"{self.text(call)};" if call.routine.kind == "function" else self.perform(call.routine)]
            case tree.Return(value):
                return [f"return {self.text(value)};" if value else "return;"]
        return ["break;"]
