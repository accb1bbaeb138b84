"""The primitive encodings of the wasm binary format."""


class MalformedModuleError(Exception):
    """The bytes are not a well-formed wasm module."""


class Reader:
    """A cursor over `content[position:end]`. Positions count from the start of the file."""

    def __init__(self, content: bytes, position: int, end: int) -> None:
        self._content = content
        self.position = position
        self._end = end

    @property
    def has_more(self) -> bool:
        return self.position < self._end

    def take(self, size: int) -> bytes:
        if self.position + size > self._end:
            raise MalformedModuleError(
                f"it is cut short or damaged: {size:,} bytes are needed at byte {self.position:,}, "
                f"but {self._end - self.position:,} remain"
            )
        self.position += size
        return self._content[self.position - size : self.position]

    def byte(self) -> int:
        return self.take(1)[0]

    def integer(self) -> int:
        """An unsigned LEB128 number. A signed one has the same length, so this skips those too."""
        value = 0
        for shift in range(0, 70, 7):
            byte = self.byte()
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                return value
        raise self.damage("an endless number")

    def name(self) -> str:
        return self.take(self.integer()).decode("utf-8", "replace")

    def sized_part(self) -> "Reader":
        """The part that a size introduces: a section or a function body."""
        size = self.integer()
        self.take(size)
        return Reader(self._content, self.position - size, self.position)

    def damage(self, what: str) -> MalformedModuleError:
        return MalformedModuleError(f"it is damaged: {what} before byte {self.position:,}")
