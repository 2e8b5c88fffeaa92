"""Find the tool calls in a model's message.

Servers send them in many shapes, or leave them in the text. Whatever has one reading is
recovered. The rest becomes a call with a `problem`, which the kernel refuses and charges a step
for: it never counts as waiting.
"""

import ast
import re
import warnings
from collections.abc import Sequence
from typing import Any

import msgspec

from forecue.agents.messages import native_calls, text_of
from forecue.agents.models.lenient import lenient_json
from forecue.kernel.events import MAX_CALLS, Call, ModelsFault
from forecue.kernel.operation import short_name

_MAX_TEXT = 100_000
_PROBLEMS: dict[ModelsFault, str] = {
    "slip": "Your tool call could not be read. Answer by calling a tool.",
    "refusal": "Your reply was a refusal, or was filtered. Answer by calling a tool.",
    "cut off": "Your reply was cut off. Keep it shorter.",
}

_THINKING = re.compile(r"\A.*</think>|<think>.*\Z", re.DOTALL)
_OPENER = re.compile(r"<tool_call>|\[TOOL_CALLS\]|<\|python_tag\|>|(?=<function=)")
_CLOSER = re.compile(r"</tool_call>|<\|eom_id\|>")
_FUNCTION = re.compile(r"<function=([\w.-]+)>(.*)</function>", re.DOTALL)
_NAME_THEN_JSON = re.compile(r"([\w.-]+)\s*(?:\[ARGS\])?\s*(\{.*\})", re.DOTALL)
_NAME_KEYS = ("name", "tool", "function", "tool_name", "action")
_ARGUMENT_KEYS = ("arguments", "parameters", "args", "input", "action_input")


def read_calls(
    message: dict[str, Any], tools: Sequence[str], fault: ModelsFault | None = None
) -> tuple[Call, ...]:
    if fault and (fault != "cut off" or _may_be_thinking(message)):
        return (Call("", problem=_PROBLEMS[fault]),)
    most = MAX_CALLS + 1  # the kernel refuses the last, which tells the model
    calls = [_call(each) for each in native_calls(message)[:most]]
    calls = calls or _calls_in(text_of(message))[:most]
    if not calls:
        calls = [Call("", problem="Your reply held no tool call. Answer by calling a tool.")]
    # A call that was cut off may look whole: with no arguments yet, it reads as having none.
    if fault and (calls[-1].problem or not (calls[-1].args or _ends_whole(message))):
        calls[-1] = Call(calls[-1].tool, problem=_PROBLEMS[fault])
    return tuple(Call(_tool_meant(call.tool, tools), call.args, call.problem) for call in calls)


def _may_be_thinking(message: dict[str, Any]) -> bool:
    """Many templates open the thinking themselves, so only its closing tag shows what it was.

    A call that was drafted there is no call, even if the server has picked it out as one.
    """
    text = text_of(message).strip()
    return bool(text) and "</think>" not in text and not isinstance(_value(text), dict)


def _ends_whole(message: dict[str, Any]) -> bool:
    match native_calls(message):
        case [*_, {"function": {"arguments": str(arguments)}}]:
            return bool(arguments.strip())
        case []:
            return True
    return False


def _tool_meant(name: str, tools: Sequence[str]) -> str:
    if name in tools:
        return name
    plain = name.partition("<|")[0].strip().removeprefix("functions.").removeprefix("default_api.")
    spelt = re.sub(r"[\W_]+", "_", plain.lower())
    alike = [t for t in tools if spelt in (t.replace("__", "_"), short_name(t) or t)]
    return alike[0] if len(alike) == 1 else name


def _call(raw: object) -> Call:
    """Read one call from a JSON value."""
    match raw:
        case {"function": {"name": str(name), "arguments": arguments}}:
            return _with_arguments(name, arguments)
        case str():
            raw = _value(raw)
    if isinstance(raw, dict) and isinstance(raw.get("function"), dict):
        raw = raw["function"]
    key = next((k for k in _NAME_KEYS if isinstance(raw, dict) and isinstance(raw.get(k), str)), "")
    if not (key and isinstance(raw, dict)):
        return Call("", problem='A tool call needs a "name" and its "arguments".')
    besides = {k: v for k, v in raw.items() if k not in (key, "type", "id", "index")}
    return _with_arguments(raw[key], next((raw[k] for k in _ARGUMENT_KEYS if k in raw), besides))


def _with_arguments(name: str, arguments: object) -> Call:
    for _ in range(2):  # some servers encode the arguments twice
        if isinstance(arguments, str):
            arguments = _value(_unfenced(arguments)) if arguments.strip() else None
    if arguments is None or arguments == []:
        return Call(name)
    if isinstance(arguments, dict):
        return Call(name, arguments)
    return Call(name, problem="The arguments are not one valid JSON object.")


def _calls_in(text: str) -> list[Call]:
    if len(text) > _MAX_TEXT:
        return []
    text = _THINKING.sub("", text).strip()
    if marked := [part for part in _OPENER.split(text)[1:] if part.strip()]:
        unreadable = [Call("", problem="The tool call is not valid JSON.")]
        blocks = (_CLOSER.split(part)[0].strip() for part in marked)
        return [call for block in blocks for call in _block(block) or unreadable]
    # Unmarked, only the whole reply or its one code block is a call: prose may just mention one.
    return _block(_unfenced(text))


def _unfenced(text: str) -> str:
    parts = text.split("```")
    is_fenced = len(parts) == 3 and not text.lstrip().startswith(("{", "[", '"'))
    return re.sub(r"\A[a-z_]+\s", "", parts[1]).strip() if is_fenced else text.strip()


def _block(text: str) -> list[Call]:
    if function := _FUNCTION.match(text):
        name, body = function.groups()
        parameters = [part.partition(">") for part in body.split("<parameter=")[1:]]
        values = {key: _parameter(rest) for key, _, rest in parameters}
        return [_with_arguments(name, values or body)]
    match _value(text):
        case {"tool_calls": list(items)} | list(items):
            return [_call(item) for item in items]
        case dict(item):
            return [_call(item)]
    if named := _NAME_THEN_JSON.fullmatch(text):
        return [_with_arguments(*named.groups())]
    return _python_calls(text)


def _parameter(rest: str) -> object:
    text = rest.partition("</parameter>")[0].strip()
    return value if isinstance(value := _value(text), list) else text


_UNREADABLE = object()
_PYTHON_ERRORS = (ValueError, SyntaxError, TypeError, RecursionError, MemoryError)


def _value(text: str) -> object:
    """Read JSON, or a Python literal, which also covers single quotes and trailing commas."""
    try:
        return lenient_json(text, errors="strict")
    except ValueError:
        pass
    try:
        return _literal(_expression(text))
    except _PYTHON_ERRORS:
        return _UNREADABLE


def _expression(text: str) -> ast.expr:
    if len(text) > _MAX_TEXT:
        raise ValueError
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(text.strip(), mode="eval").body


def _literal(node: ast.expr) -> Any:
    return lenient_json(msgspec.json.encode(ast.literal_eval(node)).decode())


def _python_calls(text: str) -> list[Call]:
    """Read `name(key=value)`, or a list of those."""
    try:
        expression = _expression(text)
        calls = []
        for node in expression.elts if isinstance(expression, ast.List) else [expression]:
            if not isinstance(node, ast.Call) or node.args:
                return []
            arguments = {str(each.arg): _literal(each.value) for each in node.keywords}
            calls.append(Call(ast.unparse(node.func), arguments))
    except _PYTHON_ERRORS:
        return []
    return calls
