"""What a wasm file imports, exports and uses, read without running it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from cfm56.msfs.abi import Signature
from cfm56.msfs.checks.wasm_opcodes import UndecodedFeatureError, body_features, constant_features, value_type
from cfm56.msfs.checks.wasm_reader import MalformedModuleError, Reader

_MAGIC = b"\0asm"
_VERSION = b"\x01\0\0\0"
_CUSTOM_SECTION, _START_SECTION, _DATA_COUNT_SECTION, _TAG_SECTION = 0, 8, 12, 13
_FUNCTION_TYPE = 0x60
_FUNCREF = 0x70
_HAS_MAXIMUM, _IS_SHARED, _IS_64_BIT = 1, 2, 4
_ACTIVE_SEGMENT, _PASSIVE_SEGMENT = 0, 1
_KINDS = ("function", "table", "memory", "global", "tag")


@dataclass(frozen=True)
class External:
    """An import or export. Only a function has a signature."""

    kind: str
    signature: Signature | None = None


@dataclass
class Outline:
    """`features` says where each was first met. After an unreadable feature, `is_complete` is false."""

    imports: list[tuple[str, str, External]] = field(default_factory=list)
    exports: dict[str, External] = field(default_factory=dict)
    features: dict[str, str] = field(default_factory=dict)
    custom_sections: list[str] = field(default_factory=list)
    table_count: int = 0
    memory_count: int = 0
    has_start: bool = False
    is_complete: bool = True


def read_outline(content: bytes) -> Outline:
    """Raises MalformedModuleError, whose text completes "not a valid wasm module: "."""
    if not content.startswith(_MAGIC):
        raise MalformedModuleError("it does not start with \\0asm" if content else "the file is empty")
    reader = Reader(content, len(_MAGIC), len(content))
    if reader.take(len(_VERSION)) != _VERSION:
        raise MalformedModuleError("it is not a core module of version 1")
    return _OutlineReader().read(reader)


class _OutlineReader:
    def __init__(self) -> None:
        self._outline = Outline()
        self._types: list[Signature] = []
        self._functions: list[Signature] = []
        self._is_global_mutable: list[bool] = []
        self._next_body = 0
        self._place = ""

    def read(self, module: Reader) -> Outline:
        item_readers: dict[int, tuple[str, Callable[[Reader], object]]] = {
            1: ("type", self._type),
            2: ("import", self._import),
            3: ("function", self._function),
            4: ("table", self._table),
            5: ("memory", self._memory),
            6: ("global", self._global),
            7: ("export", self._export),
            9: ("element", self._element),
            10: ("code", self._body),
            11: ("data", self._data),
        }
        try:
            while module.has_more:
                identifier, section = module.byte(), module.sized_part()
                if identifier in item_readers:
                    name, read_item = item_readers[identifier]
                    self._place = f"the {name} section"
                    for _ in range(section.integer()):
                        read_item(section)
                elif identifier == _CUSTOM_SECTION:
                    self._outline.custom_sections.append(section.name())
                elif identifier == _START_SECTION:
                    self._outline.has_start = True
                elif identifier == _TAG_SECTION:
                    self._outline.features.setdefault("exception-handling", "the tag section")
                elif identifier != _DATA_COUNT_SECTION:
                    raise module.damage(f"the unknown section {identifier}")
        except UndecodedFeatureError as stop:
            self._note([stop.feature])
            self._outline.is_complete = False
        except IndexError as error:
            raise MalformedModuleError(f"it is damaged: {self._place} refers to a missing item") from error
        return self._outline

    def _note(self, features: Iterable[str]) -> None:
        for feature in features:
            self._outline.features.setdefault(feature, self._place)

    def _type(self, reader: Reader) -> None:
        if reader.byte() != _FUNCTION_TYPE:
            raise UndecodedFeatureError("reference-types")
        params, results = (tuple(value_type(reader) for _ in range(reader.integer())) for _ in range(2))
        self._types.append(Signature(params, results))
        if len(results) > 1:
            self._note(["multivalue"])

    def _import(self, reader: Reader) -> None:
        module, name, kind = reader.name(), reader.name(), _KINDS[reader.byte()]
        if kind == "tag":
            raise UndecodedFeatureError("exception-handling")
        if kind == "function":
            self._outline.imports.append((module, name, External(kind, self._function(reader))))
            self._next_body += 1
        else:
            self._outline.imports.append((module, name, External(kind)))
            {"table": self._table, "memory": self._memory, "global": self._global_type}[kind](reader)

    def _function(self, reader: Reader) -> Signature:
        self._functions.append(self._types[reader.integer()])
        return self._functions[-1]

    def _table(self, reader: Reader) -> None:
        if reader.byte() != _FUNCREF:
            raise UndecodedFeatureError("reference-types")
        self._limits(reader)
        self._outline.table_count += 1

    def _memory(self, reader: Reader) -> None:
        self._limits(reader)
        self._outline.memory_count += 1

    def _limits(self, reader: Reader) -> None:
        flags = reader.byte()
        self._note(name for bit, name in ((_IS_SHARED, "threads"), (_IS_64_BIT, "memory64")) if flags & bit)
        reader.integer()
        if flags & _HAS_MAXIMUM:
            reader.integer()

    def _global_type(self, reader: Reader) -> None:
        value_type(reader)
        self._is_global_mutable.append(bool(reader.byte()))

    def _global(self, reader: Reader) -> None:
        self._global_type(reader)
        self._note(constant_features(reader))

    def _export(self, reader: Reader) -> None:
        name, kind, index = reader.name(), _KINDS[reader.byte()], reader.integer()
        self._outline.exports[name] = External(kind, self._functions[index] if kind == "function" else None)
        if kind == "global" and self._is_global_mutable[index]:
            self._outline.features.setdefault("mutable-globals", f"the export {name}")

    def _element(self, reader: Reader) -> None:
        mode = reader.integer()
        if mode == _ACTIVE_SEGMENT:
            self._note(constant_features(reader))
        elif mode == _PASSIVE_SEGMENT:
            reader.byte()
            self._note(["bulk-memory"])
        else:
            raise UndecodedFeatureError("reference-types")
        for _ in range(reader.integer()):
            reader.integer()

    def _body(self, reader: Reader) -> None:
        self._place = f"function {self._next_body}"
        self._next_body += 1
        try:
            self._note(body_features(reader.sized_part()))
        except UndecodedFeatureError as stop:
            self._note([stop.feature])

    def _data(self, reader: Reader) -> None:
        mode = reader.integer()
        if mode not in (_ACTIVE_SEGMENT, _PASSIVE_SEGMENT):
            raise UndecodedFeatureError("multi-memory")
        self._note(constant_features(reader) if mode == _ACTIVE_SEGMENT else ["bulk-memory"])
        reader.sized_part()
