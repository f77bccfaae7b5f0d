"""ECS's `event.kind`, `event.category` and `event.type`, in ECS's allowed values."""

from functools import cache, lru_cache

from normalizers.catalogue import built_in_entries
from normalizers.values import meanings

_MOST_CATEGORIES = 3
# By class, or by `class.activity`. Several are joined with a plus.
_CATEGORIES = meanings(
    **{
        "file": "file_activity file_hosting file_query folder_query file_remediation_activity",
        "driver": "kernel_extension",
        "library+process": "module_activity module_query",
        "process": "process_activity memory_activity kernel_activity process_query process_remediation_activity "
        "application_lifecycle prefetch_query",
        "package": "software_info application_lifecycle.install application_lifecycle.remove "
        "application_lifecycle.update",
        "configuration": "scheduled_job_activity win_service_activity event_log config_state compliance_finding "
        "device_config_state_change job_query service_query",
        "configuration+iam": "entity_management",
        "vulnerability": "vulnerability_finding",
        "intrusion_detection": "detection_finding incident_finding data_security_finding",
        "iam": "account_change user_access group_management user_inventory user_query admin_group_query",
        "iam+session": "authorize_session",
        "authentication": "authentication",
        "authentication+session": "authentication.logoff",
        "session": "session_query",
        "network": "network_activity dns_activity dhcp_activity rdp_activity ssh_activity ntp_activity "
        "network_connection_query networks_query network_remediation_activity",
        "network+file": "smb_activity ftp_activity",
        "network+session": "tunnel_activity",
        "web+network": "http_activity",
        "web": "web_resources_activity",
        "email": "email_activity email_url_activity",
        "email+file": "email_file_activity",
        "host": "inventory_info patch_state kernel_object_query peripheral_device_query scan_activity "
        "remediation_activity resource_activity",
        "api": "api_activity",
        "api+configuration": "api_activity.create api_activity.update api_activity.delete",
        "database": "datastore_activity",
        "registry+configuration": "registry_key_activity registry_value_activity",
        "registry": "registry_key_query registry_value_query",
    }
)
# What else an event is about, if it has all these fields.
_BY_FIELDS = (
    ("malware", {"malware"}),
    ("network", {"src_ip", "dst_ip"}),
    ("email", {"email_from"}),
    ("email", {"email_to"}),
    ("vulnerability", {"cve_ids"}),
    ("web", {"http_method"}),
    ("database", {"database"}),
    ("registry", {"registry_path"}),
)
_OF_FINDINGS = (("file", {"file_name"}), ("file", {"file_path"}), ("process", {"command_line"}))
# All that a database or a mail server logs is about that, whatever else it is. By the catalogue's group.
_BY_GROUP = {"database": "database", "mail": "email", "web": "web", "firewall": "network", "network": "network"}
_TYPES = meanings(
    **{
        "start": "launch logon start started load authentication_ticket service_ticket_request preauth restarted",
        "end": "terminate logoff stop unload completed cancelled",
        "creation": "create file_create upload copy",
        "deletion": "delete remove clear",
        "change": "update modify set rename move set_attributes set_security encrypt decrypt enable disable write "
        "password_change password_reset attach_policy detach_policy lock unlock mfa_factor_enable mfa_factor_disable "
        "assign_privileges revoke_privileges assign_groups add_user remove_user reconfigure restore inject share "
        "unshare set_user_id enroll unenroll activate deactivate suspend resume restart",
        "access": "read get open access get_attributes get_security download preview search export list query "
        "http_activity",
        "installation": "install",
        "error": "error",
        "connection": "network_activity rdp_activity ssh_activity smb_activity ftp_activity tunnel_activity",
        "connection+start": "network_activity.open ssh_activity.open tunnel_activity.open",
        "connection+end": "network_activity.close network_activity.reset ssh_activity.close tunnel_activity.close",
        "protocol": "dns_activity dhcp_activity ntp_activity",
        "info": "detection_finding incident_finding data_security_finding vulnerability_finding compliance_finding",
    }
)
_SUBJECTS = {"account_change": "user", "user_access": "user", "group_management": "group", "authorize_session": "admin"}
_VERDICTS = meanings(allowed="allowed", denied="blocked dropped rejected reset quarantined")
_KINDS = meanings(
    alert="detection_finding incident_finding data_security_finding",
    state="vulnerability_finding compliance_finding inventory_info config_state user_inventory patch_state "
    "software_info",
)


def kind(event_class: str) -> str | None:
    return _KINDS.get(event_class)


def categories(connector: str, present: frozenset[str], of: str = "", activity: str = "") -> list[str] | None:
    found = (_CATEGORIES.get(f"{of}.{activity}") or _CATEGORIES.get(of, "")).split("+")
    found += (name for name, fields in _BY_FIELDS if fields <= present)
    if of == "detection_finding" and _groups().get(connector) == "endpoint":
        found.append("malware")  # ECS files all that an EDR detects there
    if of.endswith("_finding"):
        found += (name for name, fields in _OF_FINDINGS if fields <= present)
    found.append(_BY_GROUP.get(_groups().get(connector, ""), ""))
    return list(dict.fromkeys(filter(None, found)))[:_MOST_CATEGORIES] or None


@lru_cache(maxsize=1024)
def types(event_class: str, activity: str, disposition: str | None = None) -> tuple[str, ...]:
    own = _TYPES.get(f"{event_class}.{activity}") or _TYPES.get(event_class) or _TYPES.get(activity, "info")
    return tuple(filter(None, (_SUBJECTS.get(event_class), *own.split("+"), _VERDICTS.get(disposition or ""))))


@cache
def _groups() -> dict[str, str]:
    return {name: entry.category for name, entry in built_in_entries().items()}
