import pytest
from mmdb_writer import MMDBWriter
from netaddr import IPSet

from logweir.core.errors import LogweirError
from logweir.transforms import health
from tests.transforms.support import event, transform

OSLO = {"country": {"iso_code": "NO"}, "city": {"names": {"en": "Oslo"}}, "subdivisions": [{"names": {"en": "Viken"}}]}
NETWORK = {"autonomous_system_number": 64500, "autonomous_system_organization": "Example Net"}


def write_database(path, records, version=4):
    writer = MMDBWriter(ip_version=version, ipv4_compatible=version == 6, database_type="Test")
    for network, record in records.items():
        writer.insert_network(IPSet([network]), record)
    writer.to_db_file(str(path))


def geo(site, **fields):
    return transform(site, [event(**fields)]).enrichment.get(0, {}).get("geo")


def test_databases_of_either_layout_are_merged(site):
    write_database(
        site.folder / "city.mmdb", {"192.0.2.0/24": OSLO | {"location": {"latitude": 0.0, "longitude": 10.5}}}
    )
    flat = {"country": "Chile", "country_code": "CL", "asn": "AS64501", "as_name": "Flat Net"}
    write_database(site.folder / "asn.mmdb", {"192.0.2.0/25": NETWORK, "2001:db8::/32": flat}, version=6)
    site.configure('[geoip]\npaths = ["city.mmdb", "asn.mmdb"]\n')
    oslo = {"country": "NO", "region": "Viken", "city": "Oslo", "latitude": 0.0, "longitude": 10.5}
    assert geo(site, src_ip="192.0.2.1", dst_ip="2001:db8::1") == {
        "src_ip": oslo | {"asn": 64500, "as_org": "Example Net"},
        "dst_ip": {"country": "CL", "asn": 64501, "as_org": "Flat Net"},
    }
    assert geo(site, src_ip="10.0.0.1") is None


def test_rules_see_places_in_events_and_in_summaries(site):
    write_database(site.folder / "city.mmdb", {"192.0.2.0/24": OSLO})
    site.configure(
        '[geoip]\npaths = ["city.mmdb"]\n[rules.home]\nexclude = \'enrichment.geo.src_ip.country == "NO"\'\n'
    )
    events = [event(src_ip="192.0.2.1"), event(src_ip="10.0.0.1")]
    assert transform(site, events).dropped == {"rule:home": [0]}
    assert site.runtime.exports.transformer.summaries(events) == events[1:]


def test_events_wait_for_a_first_database_and_a_damaged_one_keeps_the_last(site):
    site.configure('[geoip]\npaths = ["city.mmdb"]\n')
    path = site.folder / "city.mmdb"
    with pytest.raises(LogweirError, match=r"city\.mmdb"):
        geo(site, src_ip="192.0.2.1")
    write_database(path, {"192.0.2.0/24": OSLO})
    assert geo(site, src_ip="192.0.2.1")["src_ip"]["city"] == "Oslo"
    path.write_bytes(b"")
    assert geo(site, src_ip="192.0.2.2")["src_ip"]["city"] == "Oslo"
    assert "not an MMDB file" in health.report(site.runtime.config, site.runtime.broker)["geoip"][str(path)]["error"]
    write_database(path, {"192.0.2.0/24": NETWORK})
    assert geo(site, src_ip="192.0.2.1") == {"src_ip": {"asn": 64500, "as_org": "Example Net"}}
