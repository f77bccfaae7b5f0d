"""The closed vocabulary: the classes of OCSF 1.3 and its Windows extension, and their activities, in snake case."""

from difflib import get_close_matches
from typing import Any, NamedTuple


class EventClass(NamedTuple):
    uid: int
    activities: dict[str, int]


def _class(uid: int, activities: str) -> EventClass:
    """Activities are in the order of their ids, with a dash for an id that is not used."""
    numbered = {name: number for number, name in enumerate(activities.split(), 1) if name != "-"}
    return EventClass(uid, numbered | {"unknown": 0, "other": 99})


CLASSES = {
    "file_activity": _class(
        1001,
        "create read update delete rename set_attributes set_security get_attributes get_security encrypt "
        "decrypt mount unmount open",
    ),
    "kernel_extension": _class(1002, "load unload"),
    "kernel_activity": _class(1003, "create read delete invoke"),
    "memory_activity": _class(
        1004, "allocate_page modify_page delete_page buffer_overflow disable_dep enable_dep read write map_view"
    ),
    "module_activity": _class(1005, "load unload"),
    "scheduled_job_activity": _class(1006, "create update delete enable disable start"),
    "process_activity": _class(1007, "launch terminate open inject set_user_id"),
    "event_log": _class(1008, "clear delete export archive rotate start stop restart enable disable"),
    "vulnerability_finding": _class(2002, "create update close"),
    "compliance_finding": _class(2003, "create update close"),
    "detection_finding": _class(2004, "create update close"),
    "incident_finding": _class(2005, "create update close"),
    "data_security_finding": _class(2006, "create update close suppressed"),
    "account_change": _class(
        3001,
        "create enable password_change password_reset disable delete attach_policy detach_policy lock "
        "mfa_factor_enable mfa_factor_disable",
    ),
    "authentication": _class(
        3002, "logon logoff authentication_ticket service_ticket_request service_ticket_renew preauth"
    ),
    "authorize_session": _class(3003, "assign_privileges assign_groups"),
    "entity_management": _class(
        3004, "create read update delete move enroll unenroll enable disable activate deactivate suspend resume"
    ),
    "user_access": _class(3005, "assign_privileges revoke_privileges"),
    "group_management": _class(3006, "assign_privileges revoke_privileges add_user remove_user delete create"),
    "network_activity": _class(4001, "open close reset fail refuse traffic listen"),
    "http_activity": _class(4002, "connect delete get head options post put trace"),
    "dns_activity": _class(4003, "query response - - - traffic"),
    "dhcp_activity": _class(4004, "discover offer request decline ack nak release inform expire"),
    "rdp_activity": _class(
        4005, "initial_request initial_response connect_request connect_response tls_handshake traffic"
    ),
    "smb_activity": _class(4006, "file_supersede file_open file_create file_open_if file_overwrite file_overwrite_if"),
    "ssh_activity": _class(4007, "open close reset fail refuse traffic listen"),
    "ftp_activity": _class(4008, "put get poll delete rename list"),
    "email_activity": _class(4009, "send receive scan"),
    "email_file_activity": _class(4011, "send receive scan"),
    "email_url_activity": _class(4012, "send receive scan"),
    "ntp_activity": _class(
        4013,
        "symmetric_active_exchange symmetric_passive_response client_synchronization server_response "
        "broadcast control private_use_case",
    ),
    "tunnel_activity": _class(4014, "open close renew"),
    "inventory_info": _class(5001, "log collect"),
    "config_state": _class(5002, "log collect"),
    "user_inventory": _class(5003, "log collect"),
    "patch_state": _class(5004, "log collect"),
    "kernel_object_query": _class(5006, "query"),
    "file_query": _class(5007, "query"),
    "folder_query": _class(5008, "query"),
    "admin_group_query": _class(5009, "query"),
    "job_query": _class(5010, "query"),
    "module_query": _class(5011, "query"),
    "network_connection_query": _class(5012, "query"),
    "networks_query": _class(5013, "query"),
    "peripheral_device_query": _class(5014, "query"),
    "process_query": _class(5015, "query"),
    "service_query": _class(5016, "query"),
    "session_query": _class(5017, "query"),
    "user_query": _class(5018, "query"),
    "device_config_state_change": _class(5019, "log collect"),
    "software_info": _class(5020, "log collect"),
    "web_resources_activity": _class(6001, "create read update delete search import export share"),
    "application_lifecycle": _class(6002, "install remove start stop restart enable disable update"),
    "api_activity": _class(6003, "create read update delete"),
    "datastore_activity": _class(6005, "read update connect query write create delete list encrypt decrypt"),
    "file_hosting": _class(
        6006,
        "upload download update delete rename copy move restore preview lock unlock share unshare open sync unsync",
    ),
    "scan_activity": _class(
        6007, "started completed cancelled duration_violation pause_violation error paused resumed restarted delayed"
    ),
    "remediation_activity": _class(7001, "isolate evict restore harden"),
    "file_remediation_activity": _class(7002, "isolate evict restore harden"),
    "process_remediation_activity": _class(7003, "isolate evict restore harden"),
    "network_remediation_activity": _class(7004, "isolate evict restore harden"),
    "registry_key_activity": _class(201001, "create read modify delete rename set_security restore import export"),
    "registry_value_activity": _class(201002, "get set modify delete"),
    "resource_activity": _class(201003, "access"),
    "win_service_activity": _class(201004, "create reconfigure start stop pause continue delete"),
    "registry_key_query": _class(205004, "query"),
    "registry_value_query": _class(205005, "query"),
    "prefetch_query": _class(205019, "query"),
}
# What a security control did, with OCSF's `disposition_id`.
DISPOSITIONS = {
    "allowed": 1, "blocked": 2, "quarantined": 3, "isolated": 4, "deleted": 5, "dropped": 6, "restored": 9,
    "corrected": 11, "delayed": 14, "detected": 15, "no_action": 16, "logged": 17, "tagged": 18, "alert": 19,
    "reset": 21, "challenge": 23, "rejected": 25, "error": 27,
}  # fmt: skip
_ACTIVITIES = {f"{name}.{activity}": (name, activity) for name, each in CLASSES.items() for activity in each.activities}
_ACTIVITIES |= {
    f"{CLASSES[name].uid}.{CLASSES[name].activities[each]}": (name, each) for name, each in _ACTIVITIES.values()
}


def to_class(value: Any) -> str | None:
    return value if type(value) is str and value in CLASSES else None


def to_activity(value: Any) -> tuple[str, str] | None:
    """The class and the activity, from such as `authentication.logon`, or its OCSF ids, `3002.1`."""
    return _ACTIVITIES.get(value) if type(value) is str else None


def checked_class(name: str) -> str:
    if name not in CLASSES:
        close = get_close_matches(name.lower(), CLASSES, n=1)
        remedy = f"did you mean {close[0]}?" if close else f"use one of {', '.join(CLASSES)}"
        raise ValueError(f"{name!r} is not an event class; {remedy}")
    return name


def checked_activity(text: str, within: str | None) -> tuple[str, str]:
    """As a definition writes it: `class.activity`, or an activity of the class that it is `within`."""
    name, _, activity = text.rpartition(".")
    if not (name := name or within or ""):
        raise ValueError(f"{text!r} needs its class; set event_class beside it, or write such as authentication.logon")
    if activity not in (activities := CLASSES[checked_class(name)].activities):
        raise ValueError(f"{activity!r} is not an activity of {name}; use one of {', '.join(activities)}")
    return name, activity
