"""Runs one SELECT over the table `events`: from the index if it has the columns, and otherwise from the packs."""

import json
import os
import re
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any

from logweir.storage.evidence.events import Scan
from logweir.storage.evidence.search import first
from logweir.storage.index.columns import COLUMNS, TYPES, typed
from logweir.storage.index.conditions import ANY
from logweir.storage.index.engine import Engine, QueryError, listed, literal, quoted

Node = dict[str, Any]
_TABLE_FUNCTIONS = ("unnest", "json_each", "json_tree", "range", "generate_series")
_ROWS_A_PAGE = 2000
_BY_CHANCE = re.compile("random|uuid|nextval|currval|setseed|error")
_ISO = r"regexp_replace(strftime({}, '%Y-%m-%dT%H:%M:%S.%fZ'), '\.000000Z|(\.\d\d\d)000Z', '\1Z')"


def query(scan: Scan, sql: str, progress: Callable[[int], None]) -> tuple[list[str], Iterator[list[list[Any]]]]:
    """The result's column names, and pages of rows of JSON values. `progress` is told of each per cent."""
    database = scan.database
    run, select = database.connection.execute, _parsed(database, sql)
    # DuckDB goes by a file's real path, which Linux marks once housekeeping has deleted the file.
    paths = [*scan.paths.values(), *(f"{os.path.realpath(path)} (deleted)" for path in scan.paths.values())]
    run(f"SET allowed_paths = [{listed(paths)}]; SET allowed_directories = [{literal(str(database.folder))}]")
    run("SET enable_external_access = false; SET enable_progress_bar = true; SET lock_configuration = true")
    run("BEGIN")  # so that now() is one moment throughout
    needed = _columns_read(database, sql)
    if not needed:
        rows = "SELECT 1 WHERE false"
    elif not (scan.paths and set(COLUMNS).issuperset(needed)):
        chunks = first(scan.lines(_narrowing(database, select)), _plain_limit(select))
        rows = f"FROM {database.staged(chunks, typed(needed))}"
    else:
        rows = f"SELECT {quoted(*needed)} {scan.indexed()} UNION ALL FROM "
        rows += database.staged(scan.unindexed(), typed(needed))
    columns = (quoted(name) if name in needed else f"NULL::{kind} AS {quoted(name)}" for name, kind in TYPES.items())
    run(f"CREATE OR REPLACE VIEW events AS SELECT {', '.join(columns)} FROM ({rows})")
    relation = database.connection.sql(sql)
    values = (
        _ISO.format(f"#{at}") if str(kind).startswith("TIMESTAMP") else f"#{at}"
        for at, kind in enumerate(relation.types, 1)
    )
    statement = f"SELECT json_array({', '.join(values)}) FROM query({literal(sql)})"

    def pages() -> Iterator[list[list[Any]]]:
        with ThreadPoolExecutor(1) as pool:
            done, fetching = 0, pool.submit(lambda: run(statement).fetchmany(_ROWS_A_PAGE))
            while True:
                try:
                    while not wait([fetching], 0.2).done:
                        progress(step := max(int(database.connection.query_progress()) - done, 0))
                        done += step
                except KeyboardInterrupt:
                    database.connection.interrupt()
                    raise
                if not (page := fetching.result()):
                    return
                yield [json.loads(row) for (row,) in page]
                fetching = pool.submit(database.connection.fetchmany, _ROWS_A_PAGE)

    return relation.columns, pages()


def _nodes(tree: Any) -> Iterator[Node]:
    values = [tree]
    for value in values:
        if isinstance(value, dict):
            yield value
        values += value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()


def _tree(database: Engine, sql: str) -> Node:
    ((text,),) = database.connection.execute(f"SELECT json_serialize_sql({literal(sql)})").fetchall()
    tree: Node = json.loads(text)
    return tree


def _parsed(database: Engine, sql: str) -> Node:
    try:
        tree = _tree(database, sql)
    except (UnicodeEncodeError, RecursionError):
        raise QueryError("the query is not UTF-8, or is nested too deeply") from None
    if tree.get("error_type") == "parser":
        raise QueryError(tree["error_message"])
    if tree["error"] or len(tree["statements"]) != 1:
        raise QueryError("give one SELECT statement; the lake can only be read")
    for node in _nodes(tree):
        if node.get("type") == "TABLE_FUNCTION" and node["function"].get("function_name") not in _TABLE_FUNCTIONS:
            raise QueryError(f"a query reads `events`, and no table function but {', '.join(_TABLE_FUNCTIONS)}")
    select: Node = tree["statements"][0]["node"]
    return select


def _columns_read(database: Engine, sql: str) -> list[str]:
    """As DuckDB's plan for an empty stand-in names them. One that only counts rows gets any one column."""
    database.connection.execute(f"CREATE VIEW events AS FROM {database.staged([], TYPES)}")
    ((_, plan),) = database.connection.execute(f"EXPLAIN (FORMAT json) {sql}").fetchall()
    scans = [node for node in _nodes(json.loads(plan)) if node.get("Function") == "READ_NDJSON"]
    names = set(re.findall(r"\w+", str([(scan.get("Projections", TYPES), scan.get("Filters")) for scan in scans])))
    return [name for name in TYPES if name in names] or (["source_connector"] if scans else [])


def _reads_only_events(select: Node) -> bool:
    """Whether its WHERE is the first thing that happens to the table, and the table is read nowhere else."""
    table = select.get("from_table") or {}
    tables = [node for node in _nodes(select) if node.get("type") == "BASE_TABLE"]
    is_plain = not (select.get("sample") or table.get("sample") or table.get("column_name_alias"))
    return tables == [table] and table["table_name"].lower() == "events" and is_plain and not select["cte_map"]["map"]


def _narrowing(database: Engine, select: Node) -> str:
    """The parts of the WHERE clause that the index can judge, so that few packs need be read."""
    import duckdb

    if not (_reads_only_events(select) and (where := select["where_clause"])):
        return ANY
    tests, template = [], _tree(database, "SELECT 1")
    for part in where["children"] if where["type"] == "CONJUNCTION_AND" else [where]:
        nodes = list(_nodes(part))
        names = [node["column_names"] for node in nodes if node.get("class") == "COLUMN_REF"]
        is_odd = any(
            node.get("class") in ("SUBQUERY", "STAR", "POSITIONAL_REFERENCE")
            or _BY_CHANCE.search(node.get("function_name", ""))
            for node in nodes
        )
        if names and not is_odd and all(len(name) == 1 and name[0].lower() in COLUMNS for name in names):
            template["statements"][0]["node"]["select_list"] = [part]
            with suppress(duckdb.Error):
                spelling = f"SELECT json_deserialize_sql({literal(json.dumps(template))})"
                ((text,),) = database.connection.execute(spelling).fetchall()
                tests.append(f"({text.removeprefix('SELECT ')})")
    return " AND ".join(tests) or ANY


def _plain_limit(select: Node) -> int | None:
    """The N of `SELECT columns FROM events LIMIT N`."""
    match select:
        case {
            "modifiers": [{"limit_type": "ROW_COUNT", "offset": None, "limit": {"literal": {"text": str(count)}}}],
            "where_clause": None,
            "group_expressions": [],
            "aggregate_handling": "STANDARD_HANDLING",
            "having": None,
            "qualify": None,
        } if count.isdigit() and _reads_only_events(select):
            if {node.get("class") for node in _nodes(select["select_list"])} <= {"STAR", "COLUMN_REF", None}:
                return int(count)
    return None
