from ipaddress import ip_address, ip_network

import pytest
from hypothesis import given
from hypothesis import strategies as st

from logweir.core.address_ranges import AddressRanges
from logweir.core.errors import LogweirError
from logweir.transforms.intel.lists import read_list

MD5, SHA256 = "ab" * 16, "cd" * 32


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("\ufeff# title\r\n\r\n 192.0.2.1 \r\nBAD.Example.  # why\r\n; note\r\n", ["192.0.2.1", "bad.example"]),
        ("hXXps[://]Bad[.]example:443/A?b#c\n192[.]0(.)2[dot]1", ["//bad.example/A?b", "192.0.2.1"]),
        ("192.0.2.9/24 ; SBL1\n2001:DB8:0::1/128 ; SBL2\n", ["192.0.2.0/24", "2001:db8::1"]),
        ("192.0.2.0/24,scanners\na.example\nb.example two words", ["192.0.2.0/24", "a.example", "b.example"]),
        ("192.0.2.0 - 192.0.2.2\n192.0.2.7:8080", ["192.0.2.0/31", "192.0.2.2", "192.0.2.7"]),
        ("*.a.example\n||b.example^\nbücher.example", ["a.example", "b.example", "xn--bcher-kva.example"]),
        (f"{MD5.upper()}\n{SHA256}  invoice.exe", [MD5, SHA256]),
        ("127.0.0.1 localhost\nff02::1 ip6-allnodes\n0.0.0.0 a.example b.example # x", ["a.example", "b.example"]),
        ("0.0.0.0\ta.example\n0.0.0.0\tb.example", ["a.example", "b.example"]),
        ("10.9.9.9 a.example\n10.9.9.9 b.example", ["a.example", "b.example"]),
        ("http://a.example/x,y\nhttp://b.example\nc.example/z", ["//a.example/x,y", "//b.example/", "//c.example/z"]),
        ('Blocked;;\n\nSeen;IP Address;Why\n2026-06-09;"192.0.2.1";"a; b"\n;;\n', ["192.0.2.1"]),
        ('# id,url,report\n"1","http://a.example/x,y","https://report.example/1"', ["//a.example/x,y"]),
        (f"file\tmd5\tsha256\ninvoice.exe\t{MD5}\t{SHA256}", [MD5, SHA256]),
        ("192.0.2.1,90\na.example,10", ["192.0.2.1", "a.example"]),
    ],
)
def test_lists_as_people_save_them(text, keys):
    found = read_list(text.encode(), [])
    assert (list(found.notes), found.unusable) == (keys, 0)


@pytest.mark.parametrize("entry", ["0.0.0.0/0", "192.0.2.1/33", "com", "ines@mail.example", "192.0.2.999", "abc123"])
def test_what_is_no_indicator_is_counted(entry):
    found = read_list(f"a.example\n{entry}\n".encode(), [])
    assert (list(found.notes), found.unusable) == (["a.example"], 1)


def test_the_user_chooses_between_columns_that_could_each_be_meant():
    table = b"url,host\nhttp://files.example/x,files.example\n"
    with pytest.raises(LogweirError, match=r"columns 1 and 2 .* columns = \[1\]"):
        read_list(table, [])
    assert list(read_list(table, ["URL"]).notes) == list(read_list(table, [1]).notes) == ["//files.example/x"]
    with pytest.raises(LogweirError, match="no column 'ip'"):
        read_list(table, ["ip"])


@pytest.mark.parametrize(
    "text",
    [
        "",
        "<!DOCTYPE html>\nstatus.example\n",
        '{"error": 1}',
        'a.example,"cut\nb.example,x',
        "Too many\nrequests\nask\nat\nx.example",
    ],
)
def test_an_empty_list_or_an_error_page_is_refused(text):
    with pytest.raises(LogweirError):
        read_list(text.encode(), [])


@given(st.lists(st.sampled_from([*'ab.1:/,;|\t "#[]@-\n\r\0é\u00a0', "a.example", "192.0.2.1", "0.0.0.0", "http://"])))
def test_any_text_is_read_or_refused_clearly(parts):
    try:
        found = read_list("".join(parts).encode(), [])
        assert found.notes or not found.unusable
    except LogweirError as error:
        assert "\n" not in str(error)


@given(st.lists(st.tuples(st.integers(0, 255), st.integers(24, 32)), max_size=6))
def test_ranges_agree_with_the_standard_library(spans):
    networks = [ip_network(f"255.255.255.{last}/{prefix}", strict=False) for last, prefix in spans]
    ranges = AddressRanges.of(networks)
    for address in (f"255.255.255.{last}" for last in range(256)):
        assert ranges.holds(address) == any(ip_address(address) in network for network in networks)
