"""Which wasm features a run of instructions uses.

wasmtime has no switch for several features that MSFS rejects, so the opcodes are decoded here.
"""

from collections.abc import Iterator

from cfm56.msfs.checks.wasm_reader import Reader

MEMORY_GROW = "memory.grow"
NUMBER_TYPES = {0x7F: "i32", 0x7E: "i64", 0x7D: "f32", 0x7C: "f64"}

_END = 0x0B
_EMPTY_BLOCK = 0x40
_V128 = 0x7B
_BLOCKS = (0x02, 0x03, 0x04)
_BR_TABLE = 0x0E
_CALL_INDIRECT = 0x11
_LOADS_AND_STORES = range(0x28, 0x3F)
_MEMORY_SIZE, _MEMORY_GROW = 0x3F, 0x40
_MEMORY_INDEX_FOLLOWS = 0x40
_FLOAT_SIZES = {0x43: 4, 0x44: 8}
_SIGN_EXTENSIONS = range(0xC0, 0xC5)
_MISCELLANEOUS_PREFIX = 0xFC
_NO_OPERAND = frozenset({0x00, 0x01, 0x05, _END, 0x0F, 0x1A, 0x1B, *range(0x45, 0xC0)})
_ONE_INTEGER = frozenset({0x0C, 0x0D, 0x10, *range(0x20, 0x25), 0x41, 0x42})
_CONSTANTS = frozenset({0x23, 0x41, 0x42, *_FLOAT_SIZES})
_SATURATING_CONVERSIONS = range(8)
_BULK_OPERAND_COUNTS = {8: 2, 9: 1, 10: 2, 11: 1, 12: 2, 13: 1, 14: 2}
# The operands of these are not decoded: one of them already rules the module out.
_FINAL_FEATURES = {
    opcode: feature
    for feature, opcodes in {
        "exception-handling": (0x06, 0x07, 0x08, 0x09, 0x0A, 0x18, 0x19, 0x1F),
        "tail-call": (0x12, 0x13),
        "reference-types": (0x14, 0x15, 0x1C, 0x25, 0x26, 0xFB, *range(0xD0, 0xD7)),
        "simd128": (0xFD,),
        "threads": (0xFE,),
    }.items()
    for opcode in opcodes
}


class UndecodedFeatureError(Exception):
    """The rest of a function or section cannot be read, because it uses `feature`."""

    def __init__(self, feature: str) -> None:
        super().__init__(feature)
        self.feature = feature


def value_type(reader: Reader) -> str:
    code = reader.byte()
    if code not in NUMBER_TYPES:
        raise UndecodedFeatureError("simd128" if code == _V128 else "reference-types")
    return NUMBER_TYPES[code]


def body_features(body: Reader) -> Iterator[str]:
    """The features beyond the MVP that a function body uses, and MEMORY_GROW."""
    for _ in range(body.integer()):
        body.integer()
        value_type(body)
    while body.has_more:
        if feature := _instruction(body.byte(), body):
            yield feature


def constant_features(reader: Reader) -> Iterator[str]:
    """The same for the constant expression of a global or a segment."""
    while (opcode := reader.byte()) != _END:
        _instruction(opcode, reader)
        if opcode not in _CONSTANTS:
            yield "extended-const"


def _instruction(opcode: int, reader: Reader) -> str | None:
    """Step over one instruction's operands and name its feature, if it has one."""
    if opcode in _ONE_INTEGER:
        reader.integer()
    elif opcode in _NO_OPERAND:
        pass
    elif opcode in _LOADS_AND_STORES:
        if reader.integer() & _MEMORY_INDEX_FOLLOWS:
            raise UndecodedFeatureError("multi-memory")
        reader.integer()
    elif opcode in _FLOAT_SIZES:
        reader.take(_FLOAT_SIZES[opcode])
    elif opcode in _BLOCKS:
        return _block_type(reader)
    elif opcode == _BR_TABLE:
        for _ in range(reader.integer() + 1):
            reader.integer()
    elif opcode == _CALL_INDIRECT:
        reader.integer()
        start = reader.position
        if reader.integer():
            return "reference-types"
        return "call-indirect-overlong" if reader.position - start > 1 else None
    elif opcode in (_MEMORY_SIZE, _MEMORY_GROW):
        if reader.byte():
            raise UndecodedFeatureError("multi-memory")
        return MEMORY_GROW if opcode == _MEMORY_GROW else None
    elif opcode in _SIGN_EXTENSIONS:
        return "sign-ext"
    elif opcode == _MISCELLANEOUS_PREFIX:
        return _prefixed_instruction(reader)
    elif opcode in _FINAL_FEATURES:
        raise UndecodedFeatureError(_FINAL_FEATURES[opcode])
    else:
        raise reader.damage(f"the unknown opcode 0x{opcode:02X}")
    return None


def _block_type(reader: Reader) -> str | None:
    start = reader.position
    code = reader.integer()
    if reader.position - start > 1 or code < _EMPTY_BLOCK:
        return "multivalue"  # the index of a function type
    if code == _EMPTY_BLOCK or code in NUMBER_TYPES:
        return None
    raise UndecodedFeatureError("simd128" if code == _V128 else "reference-types")


def _prefixed_instruction(reader: Reader) -> str:
    code = reader.integer()
    if code in _SATURATING_CONVERSIONS:
        return "nontrapping-fptoint"
    if code not in _BULK_OPERAND_COUNTS:
        raise UndecodedFeatureError("reference-types" if code in (15, 16, 17) else "wide-arithmetic")
    for _ in range(_BULK_OPERAND_COUNTS[code]):
        reader.integer()
    return "bulk-memory"
