"""Reading and altering stored rooms behind a server's back. No node is notified."""

import json
import re
import sqlite3
from contextlib import closing

from tests.harness.postgres import sql


def _run(database, statement, *values):
    if "://" in database:
        prefixed = re.sub(r" (parts|rooms|clock|books|pupils|entries)\b", r" deckdice_\1", statement)
        return sql(database, prefixed, *values)
    with closing(sqlite3.connect(database, timeout=20)) as connection, connection:
        return connection.execute(statement.replace("$", "?"), values).fetchall()


def parts(database, code):
    return dict(_run(database, "SELECT part, data FROM parts WHERE code = $1 ORDER BY part", code))


def overwrite(database, code, part, data):
    statement = "UPDATE parts SET data = $1, version = version + 1 WHERE code = $2 AND part = $3"
    _run(database, statement, data, code, part)


def edit(database, code, part, change):
    """`change` alters the decoded record in place."""
    record = json.loads(parts(database, code)[part])
    change(record)
    overwrite(database, code, part, json.dumps(record).encode())


def clock(database):
    return _run(database, "SELECT reading FROM clock")[0][0]


def grow_older(database, seconds):
    """As if the server had been off for this long."""
    _run(database, "UPDATE clock SET at = at - $1", seconds)
    _run(database, "UPDATE rooms SET expires = expires - $1", seconds)


def rows(database, table):
    return _run(database, f"SELECT * FROM {table}")


def insert(database, table, row):
    _run(database, f"INSERT INTO {table} VALUES ({', '.join(f'${n + 1}' for n in range(len(row)))})", *row)
