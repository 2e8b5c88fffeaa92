"""A log is data: nothing runs, and no API key travels, on its word alone.

When someone names `py:` code or a server, the log gets a signature under a key that only they have.
A later command goes by the log where that signature holds, and otherwise asks for the name again.
"""

import hmac
import os
import secrets
import shlex
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from importlib.machinery import PathFinder
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple

from platformdirs import user_state_path

from forecue.agents.models.config import Model
from forecue.agents.models.endpoint import key_variable
from forecue.apps import outside
from forecue.kernel.errors import BadInput
from forecue.kernel.json_values import strings_in
from forecue.runner.setup import Setup
from forecue.store.log import Log
from forecue.store.runs import record_approvals


class _Risk(NamedTuple):
    """What a signature covers: with another key, the same server is another risk."""

    action: str
    name: str

    def __str__(self) -> str:
        return f"{self.action} {self.name}"


def approvals(setup: Setup) -> list[str]:
    """Return the signatures for a set-up that this user has named, or has been asked about."""
    key = _own_key() if (risks := _risks(setup)) else None
    return [_signature(key, risk) for risk in risks] if key else []


def remember(log: Log, setup: Setup) -> None:
    """Spare the user naming them again in this log."""
    record_approvals(log.path, [each for each in approvals(setup) if not log.has_approval(each)])


def names_in(setup: Setup) -> list[str]:
    return [*_code(setup), *(each for model in setup.models for each in _addresses(model))]


def require_trusted(log: Log, setup: Setup, named: Collection[str]) -> None:
    _require(log, _risks(setup), named)


def require_trusted_apps(log: Log, setup: Setup, named: Collection[str]) -> None:
    _require(log, _running(setup.code), named)


def _risks(setup: Setup) -> list[_Risk]:
    sending = (
        _Risk(f"sends {model.api_key_env or 'your API key'} to", address)
        for model in filter(_sends_a_key, setup.models)
        for address in _addresses(model)
    )
    return [*dict.fromkeys((*_running(_code(setup)), *sending))]


def _running(code: Iterable[str]) -> list[_Risk]:
    return [_Risk("runs the code", name) for name in code]


def _require(log: Log, risks: Collection[_Risk], named: Collection[str]) -> None:
    allowed = {outside.anchored(each) for each in named}
    key = _own_key() if risks else None
    if strange := [
        risk
        for risk in risks
        if risk.name not in allowed and not (key and log.has_approval(_signature(key, risk)))
    ]:
        what, names = " and ".join(map(str, strange)), dict.fromkeys(each.name for each in strange)
        flags = shlex.join(word for name in names for word in ("--allow", name))
        raise BadInput(
            f"{log.path}: going on {what}, and the log does not show that you named that on this "
            f"machine. If you trust it, add: {flags}"
        )


def _code(setup: Setup) -> Iterator[str]:
    yield from (name for each in setup.players.values() for name in each.code)
    yield from setup.code


def _addresses(model: Model) -> list[str]:
    """A provider's options may hold one too."""
    return [
        each for each in strings_in([model.api_base, model.model, model.options]) if "://" in each
    ]


def _sends_a_key(model: Model) -> bool:
    if variable := key_variable(model):
        return bool(os.environ.get(variable))
    if (provider := model.model.partition("/")[0]) in ("hosted_vllm", "ollama", "ollama_chat"):
        return f"{provider.removesuffix('_chat').upper()}_API_KEY" in os.environ
    return True  # litellm finds keys under many names, and in files too


def _signature(key: bytes, risk: _Risk) -> str:
    return hmac.new(key, repr((*risk, _folder_of(risk.name))).encode(), "sha256").hexdigest()


def _folder_of(name: str) -> str | None:
    """A module in the current folder is other code than one of that name in another."""
    if not name.startswith(outside.PREFIX) or ((file := outside.file_of(name)) and file.root):
        return None
    package, here = outside.parts_of(name)[0].partition(".")[0], os.getcwd()
    return here if file or PathFinder.find_spec(package, [here]) else None


def _own_key() -> bytes | None:
    """Without a place to keep one, as in some containers, every name must be given again."""
    path = user_state_path("forecue") / "key"
    with suppress(OSError):
        if not path.exists():
            _make_key(path)
        return path.read_bytes()
    return None


def _make_key(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile(dir=path.parent) as draft, suppress(FileExistsError):
        draft.write(secrets.token_bytes(32))
        draft.flush()
        os.link(draft.name, path)  # whole or not at all, and only the first process's
