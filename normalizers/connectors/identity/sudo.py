from typing import Any


def join_arguments(record: dict[str, Any]) -> None:
    """The command line as the text format writes it: the program's path, then its arguments."""
    if isinstance(arguments := record.get("runargv"), list) and (program := record.get("command")):
        record.setdefault("command_line", " ".join(map(str, [program, *arguments[1:]])))
