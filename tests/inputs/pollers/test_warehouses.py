import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from logweir.core.errors import ConfigError
from logweir.inputs.sources._rows import row_records
from tests.inputs.pollers.polling import HOUR, ago, iso, table
from tests.inputs.pollers.warehouse_stand_ins import Databricks, Snowflake


def test_snowflake_key_pair(poller, serving):
    key = rsa.generate_private_key(65537, 2048)
    encryption = serialization.BestAvailableEncryption(b"open sesame")
    poller.site.write(
        "key.p8", key.private_bytes(serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, encryption)
    )
    snowflake = serving(Snowflake, token=None, user="reader", private_key_file="key.p8")
    snowflake.public_key = key.public_key()
    snowflake.log.add(ago(60))
    poller.step()
    assert "private_key_password is wrong" in poller.health()["error"]
    poller.configure(private_key_password="open sesame")
    poller.round()
    assert poller.users() == snowflake.log.users


def test_snowflake_finds_a_long_query_by_its_end_and_dates_it_by_its_start(poller, serving):
    snowflake, started = serving(Snowflake), ago(30 * HOUR)
    snowflake.log.add(ago(60), ago(60))
    snowflake.log.entries[1][2]["START_TIME"] = f"{started}.250000000"
    poller.round()
    query = poller.events()[0]
    assert (query["observed_at"], query["message"]) == (iso(started, ".250Z"), "select 'é'; -- ')")


def test_a_statement_that_keeps_failing_is_run_ever_more_rarely(poller, serving):
    snowflake = serving(Snowflake)
    snowflake.fails = True
    snowflake.log.add(ago(60))
    for _ in range(9):
        poller.step()
    assert "Snowflake error 002003" in poller.health()["error"]
    assert len(snowflake.results) == 3 * len(poller.progress.cursors) and poller.cursor.not_before > ago(-400)
    snowflake.fails = False
    poller.step()
    assert poller.users() == snowflake.log.users


@pytest.mark.parametrize(("change", "shown"), [({"state": "FAILED"}, "BAD_REQUEST"), ({"truncated": True}, "short")])
def test_databricks_failures_under_http_200_hold_the_cursor(poller, serving, change, shown):
    databricks = serving(Databricks)
    databricks.log.add(ago(60))
    vars(databricks).update(change)
    assert poller.step() == 0
    assert shown in poller.health()["error"] and poller.cursor.covered_to is None


def test_a_table_name_cannot_carry_sql(site, web):
    with pytest.raises(ConfigError, match="table"):
        site.configure(table(Databricks(web).settings | {"table": "audit; DROP TABLE x"}))


def test_a_rows_bytes_ignore_escaping_column_order_and_new_null_columns():
    first = row_records(["A", "B"], '[["é", "\\ud83d"]]'.encode())
    assert first == row_records(["NEW", "B", "A"], b'[[null,"\\uD83D","\\u00e9"]]') == [rb'{"A":"\u00e9","B":"\ud83d"}']
