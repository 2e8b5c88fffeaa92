"""Notice a server that cuts prompts and says nothing: they grow, and its count does not."""


class PromptGauge:
    SPAN = 1000
    MOST_BYTES_PER_TOKEN = 16
    SMALLEST_CONTEXT = 500
    """A count that stays below it is made up, and shows nothing."""

    def __init__(self) -> None:
        self._size = self._tokens = 0
        self._start: int | None = None

    def is_cut(self, size: int, tokens: int, start: int | None) -> bool:
        """Take a conversation's next prompt: its bytes, counted tokens and oldest event."""
        if start != self._start:  # what was dropped may have been denser than what was added
            self._start, self._tokens = start, 0
        growth = size - self._size
        if self._tokens and 0 <= growth < self.SPAN:
            return False
        if self._tokens and growth > max(0, self.MOST_BYTES_PER_TOKEN * (tokens - self._tokens)):
            return tokens >= self.SMALLEST_CONTEXT
        self._size, self._tokens = size, tokens
        return False
