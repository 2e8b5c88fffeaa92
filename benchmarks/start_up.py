"""One scenario from the shell, start to verdict, against importing the libraries that it needs."""

import tempfile
from statistics import median

from measuring import forecue, python, row

ROUNDS = 5
LIBRARIES = "import msgspec, anyio, aiosqlite, typer"
OTHERS = "from pydantic import TypeAdapter; import structlog, yaml, filelock, rich.console"
"""What a run imports besides. typer reads its options with pydantic."""


def one_round():
    with tempfile.TemporaryDirectory() as folder:
        flags = ("--assistant", "oracle", "--db", f"{folder}/log.db")
        ours = forecue("run", "piano-tuner-moves-visit", *flags).wall
    return ours, python("-c", LIBRARIES).wall, python("-c", f"{LIBRARIES}; {OTHERS}").wall


def main():
    one_round()  # compiles whatever has changed
    rounds = [one_round() for _ in range(ROUNDS)]
    ours, bare, _ = (median(each) * 1000 for each in zip(*rounds, strict=True))
    row("one scenario, start to verdict; the imports alone", f"{ours:.0f}; {bare:.0f} ms")
    row("  ratio", f"{median(a / b for a, b, _ in rounds):.2f}x", "at most 2x")
    row(
        "  that of importing the other libraries too", f"{median(c / b for _, b, c in rounds):.2f}x"
    )


if __name__ == "__main__":
    main()
