"""Bytes in a model request, as the server receives them, over the whole benchmark."""

import tempfile
from statistics import mean

from measuring import forecue, row, with_models
from model_server import model_server, request_sizes


def main():
    with model_server() as url, tempfile.TemporaryDirectory() as folder:
        forecue("run", *with_models(url), "--db", f"{folder}/log.db")
        sizes = request_sizes(url)
    for role, each in sizes.items():
        row(f"{role}, mean of {len(each)} requests", f"{mean(each):,.0f} B")
    assistant = sizes["observer"] + sizes["executor"]
    row("observer and executor", f"{mean(assistant):,.0f} B")
    row("all roles", f"{mean(assistant + sizes['user']):,.0f} B", "at most 14,000")


if __name__ == "__main__":
    main()
