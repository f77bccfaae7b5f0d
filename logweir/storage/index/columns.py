"""Which fields the index holds, and every field's SQL type."""

from collections.abc import Iterable

from normalizers.event import KINDS

# Those that analysts pivot on and count by. Ids, digests, paths and free text would each cost more than all of these.
# Changing the list is a new version of the index.
COLUMNS = (
    "observed_at", "source_connector", "event_type", "event_class", "activity", "event_code", "event_provider",
    "vendor", "product", "time_source", "source", "sender", "appliance_id", "count",
    "host", "host_ip", "process", "parent_process", "service", "user", "user_domain", "user_email", "target_user",
    "group", "logon_type", "auth_method", "action", "outcome", "severity", "disposition",
    "src_ip", "dst_ip", "src_nat_ip", "dst_nat_ip", "src_host", "dst_host", "dst_port", "protocol", "direction",
    "src_zone", "dst_zone", "src_bytes", "dst_bytes", "application", "rule_name", "rule_id",
    "domain", "dns_type", "dns_rcode", "http_method", "http_status", "user_agent", "email_from",
    "cloud_account", "cloud_region", "finding_title", "malware",
)  # fmt: skip
PLACE = {"segment": "BIGINT", "line": "INTEGER"}
"""Where a row's event is: the number of the segment that accepted it, and its line there, from 0."""

_TYPES = {"time": "TIMESTAMPTZ", "integer": "BIGINT", "port": "BIGINT", "object": "JSON"}
TYPES = {
    name: _TYPES.get(kind.name, "VARCHAR") + "[]" * kind.is_list for name, kind in KINDS.items() if name != "enrichment"
}


def typed(names: Iterable[str]) -> dict[str, str]:
    return {name: TYPES[name] for name in names}
