"""A working scenario or storyline to start from, and the schema that completes it."""

from pathlib import Path

import msgspec

from forecue.authoring.json_schema import scenario_schema, storyline_schema
from forecue.kernel.errors import BadInput
from forecue.runner.files import replacing

STARTER = Path(__file__).with_name("starter.yaml")
STORYLINE_STARTER = STARTER.with_name("storyline.yaml")
SCHEMA_FILE = ".forecue-schema.json"
STORYLINE_SCHEMA_FILE = ".forecue-storyline-schema.json"
"""Both are hidden, so that neither is taken for a scenario when its folder is loaded."""


def write_starter(path: Path) -> Path:
    twin = msgspec.json.encode(f"{_as_yaml(path).stem}-twin").decode()
    text = STARTER.read_text(encoding="utf-8").replace("teapot-pickup-stands", twin)
    return _write(_as_yaml(path), text, SCHEMA_FILE, scenario_schema())


def write_storyline_starter(path: Path) -> Path:
    text = STORYLINE_STARTER.read_text(encoding="utf-8")
    return _write(_as_yaml(path), text, STORYLINE_SCHEMA_FILE, storyline_schema())


def _as_yaml(path: Path) -> Path:
    return path if path.suffix.lower() in (".yaml", ".yml") else Path(f"{path}.yaml")


def _write(path: Path, text: str, schema_file: str, schema: object) -> Path:
    if path.exists():
        raise BadInput(f"{path}: this exists already, and is left as it is")
    with replacing(path.with_name(schema_file)) as draft:
        draft.write_bytes(msgspec.json.encode(schema))
    with replacing(path) as draft:
        draft.write_text(f"# yaml-language-server: $schema={schema_file}\n{text}", encoding="utf-8")
    return path
