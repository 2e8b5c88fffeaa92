"""Load a user's own code, named as `py:MODULE_OR_FILE:NAME`."""

import importlib
import importlib.util
import sys
import traceback
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

from forecue.kernel import chance
from forecue.kernel.errors import BadInput, unknown

PREFIX = "py:"


def parts_of(reference: str) -> tuple[str, str]:
    """Return the module or file, and the name in it."""
    source, _, name = reference.removeprefix(PREFIX).rpartition(":")
    if not source:
        raise BadInput(f"{reference}: expected py:MODULE_OR_FILE:NAME")
    return source, name


def file_of(reference: str) -> Path | None:
    source = parts_of(reference)[0] if reference.startswith(PREFIX) else ""
    return Path(source) if source.endswith(".py") else None


def with_file(reference: str, file: Path) -> str:
    return f"{PREFIX}{file}:{parts_of(reference)[1]}"


def anchored(reference: str, folder: Path = Path()) -> str:
    """Make a file's path absolute, so that the recorded name holds in any folder."""
    file = file_of(reference)
    return with_file(reference, (folder / file).resolve()) if file else reference


def load(reference: str) -> object:
    (source, name), file = parts_of(reference), file_of(reference)
    # As `python FILE` and `python -m MODULE` do, but without hiding any installed package.
    if (folder := str((file.parent if file else Path()).absolute())) not in sys.path:
        sys.path.append(folder)
    try:
        with redirect_stdout(sys.stderr):  # what it prints is no result of ours
            module = _import_file(file) if file else importlib.import_module(source)
    except Exception as error:
        raise BadInput(f"cannot load {source}: {described(error)}") from error
    if not hasattr(module, name):
        public = (each for each in vars(module) if not each.startswith("_"))
        raise BadInput(f"{source}: {unknown('name', name, public)}")
    return getattr(module, name)


def reference_to(target: Any) -> str:
    """Name a function or class so that a log can record it, and another process can load it."""
    module = sys.modules.get(getattr(target, "__module__", ""))
    name = getattr(target, "__name__", "")
    if module is None or getattr(module, name, None) is not target:
        raise BadInput(f"{target!r} must be a function or class at the top level of its module")
    file = None if module.__package__ else getattr(module, "__file__", None)
    return anchored(f"{PREFIX}{file or module.__name__}:{name}")


def _import_file(file: Path) -> ModuleType:
    # The script that is running, or a module that it imported, must not run a second time.
    for loaded in (sys.modules.get("__main__"), sys.modules.get(file.stem)):
        if loaded and Path(getattr(loaded, "__file__", None) or "").resolve() == file:
            return loaded
    name = f"_forecue_{file.stem}_{chance.derive(str(file))}"
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec
    assert spec.loader
    # Registered, because type annotations in quotes are looked up by their module's name.
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def described(error: Exception) -> str:
    """Give an error with the line of the user's module that led to it."""
    frames = [each for each in traceback.extract_tb(error.__traceback__) if each.name == "<module>"]
    where = f" (line {frames[0].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{where}"
