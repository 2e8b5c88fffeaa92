"""The viewer's page as one file, with its modules, its styles and a server's answers inside it."""

import gzip
import re
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from msgspec import json

STATIC = Path(__file__).resolve().parent / "static"
_ENTRY = "standalone.js"
_IMPORT = re.compile(r'(?<=")\./(?=[\w-]+\.js")')
_STYLE = re.compile(r'<link rel="stylesheet" href="(.+?)">\n')
_SCRIPT = re.compile(r"<script .*?</script>")


def standalone(home: str, answers: Iterable[tuple[str, bytes]]) -> str:
    """`home` is the link that it opens at. Each answer is JSON, under its route and query.

    Answers go in as base64, so nothing that they hold can end the element that holds them.
    """
    page = _text("index.html").replace('"icon.svg"', f'"{_url("image/svg+xml", "icon.svg")}"')
    styles = "".join(map(_text, _STYLE.findall(page)))
    modules = {
        path.name: _url("text/javascript", path.name) for path in sorted(STATIC.glob("*.js"))
    }
    imports, start = json.encode({"imports": modules}).decode(), f'import "{_ENTRY}";'
    packed = {key: gzip.compress(answer, 6, mtime=0) for key, answer in answers}
    data = json.encode({"home": home, "answers": packed}).decode().replace("<", "\\u003c")
    policy = (
        f"default-src 'none'; base-uri 'none'; img-src data:; style-src {_hash(styles)}; "
        f"script-src data: {_hash(imports)} {_hash(start)}"
    )
    inside = (
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f"<style>{styles}</style>\n"
        f'<script type="application/json" id="shared">{data}</script>\n'
        f'<script type="importmap">{imports}</script>\n'
        f'<script type="module">{start}</script>'
    )
    before, after = _SCRIPT.split(_STYLE.sub("", page))
    return before + inside + after


def _text(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")


def _url(kind: str, name: str) -> str:
    """A module at such an address has no folder, so it imports by the import map's bare names."""
    return f"data:{kind};base64,{b64encode(_IMPORT.sub('', _text(name)).encode()).decode()}"


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
