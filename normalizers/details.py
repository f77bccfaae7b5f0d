"""The fields that event classes need, beyond those that every connector shares. Each has a kind, which has a check."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from normalizers import detail_checks as checks
from normalizers import values, vocabulary

KindName = Literal[
    "text", "closed", "account", "email", "address", "port", "integer", "mac", "digest", "domain", "time", "object"
]


class Kind(NamedTuple):
    name: KindName
    check: Callable[[Any], Any]
    is_list: bool = False
    words: tuple[str, ...] = ()
    """All the values that it may have, where they are few enough to list."""


def _closed(words: Iterable[str], check: Callable[[Any], Any]) -> Kind:
    return Kind("closed", check, words=tuple(dict.fromkeys(words)))


def _one_of(kind: Kind) -> Any:
    return Field(pattern=f"^({'|'.join(sorted(kind.words))})$")


_CLASS = _closed(vocabulary.CLASSES, vocabulary.to_class)
_ACTIVITY = _closed((name for each in vocabulary.CLASSES.values() for name in each.activities), vocabulary.to_activity)
_DISPOSITION = _closed(vocabulary.DISPOSITIONS, checks.to_disposition)
_DIRECTION = _closed(checks.DIRECTIONS.values(), checks.to_direction)

Class = Annotated[str | None, _one_of(_CLASS), _CLASS]
Activity = Annotated[str | None, _one_of(_ACTIVITY), _ACTIVITY]
Disposition = Annotated[str | None, _one_of(_DISPOSITION), _DISPOSITION]
Direction = Annotated[str | None, _one_of(_DIRECTION), _DIRECTION]
DnsType = Annotated[str | None, Kind("closed", checks.to_dns_type)]
DnsCode = Annotated[str | None, Kind("closed", checks.to_dns_code)]
Text = Annotated[str | None, Kind("text", values.to_text)]
Texts = Annotated[list[str] | None, Kind("text", checks.to_texts, is_list=True)]
MessageId = Annotated[str | None, Kind("text", checks.to_message_id)]
Account = Annotated[str | None, Kind("account", values.to_text)]
Email = Annotated[str | None, Kind("email", checks.to_email)]
Emails = Annotated[list[str] | None, Kind("email", checks.to_emails, is_list=True)]
Address = Annotated[str | None, Kind("address", values.to_address)]
Port = Annotated[int | None, Field(ge=0, le=65535), Kind("port", values.to_port)]
Integer = Annotated[int | None, Field(ge=0), Kind("integer", checks.to_count)]
Mac = Annotated[str | None, Kind("mac", checks.to_mac)]
Domain = Annotated[str | None, Kind("domain", values.to_domain)]
Md5 = Annotated[str | None, Kind("digest", checks.digest_of("md5", 32))]
Sha1 = Annotated[str | None, Kind("digest", checks.digest_of("sha-?1", 40))]
Sha256 = Annotated[str | None, Kind("digest", checks.digest_of("sha-?256", 64))]
AttackIds = Annotated[list[str] | None, Kind("closed", checks.to_attack_ids, is_list=True)]
CveIds = Annotated[list[str] | None, Kind("closed", checks.to_cve_ids, is_list=True)]


class Details(BaseModel):
    model_config = ConfigDict(defer_build=True)

    event_class: Class = Field(None, description="The OCSF class, such as `authentication`.")
    activity: Activity = Field(None, description="What happened, among its class's activities, such as `logon`.")
    count: Integer = Field(
        None, description="How many occurrences the frame stands for, where it says that there were several."
    )
    vendor: Text = Field(None, description="Who makes the product that logged the event.")
    product: Text = Field(None, description="The product that logged it.")
    event_code: Text = Field(None, description="The vendor's own code for this kind of event, such as `4625`.")
    event_provider: Text = Field(None, description="The part of the product, or the cloud service, that reported it.")
    reason: Text = Field(None, description="Why it failed or was decided so, in the vendor's words.")
    disposition: Disposition = Field(None, description="What a security control did about it.")

    user_id: Account = Field(None, description="The id of `user`, such as a SID, a uid or an ARN.")
    user_domain: Text = Field(None, description="The domain or realm of `user`, where the frame gives it apart.")
    user_email: Email = Field(None, description="The mail address of `user`.")
    target_user: Account = Field(None, description="The account that was acted on, or that `user` became.")
    target_user_id: Account = Field(None, description="Its id.")
    target_user_domain: Text = Field(None, description="Its domain or realm.")
    group: Text = Field(None, description="The group or role that was acted on.")
    group_id: Text = Field(None, description="Its id.")
    session_id: Text = Field(None, description="The logon or session.")
    logon_type: Integer = Field(None, description="Windows' logon type.")
    auth_method: Text = Field(
        None, description="How the account proved itself, such as `password`, `publickey` or `Kerberos`."
    )

    host_id: Text = Field(None, description="The agent's or the cloud's id of `host`.")
    host_ip: Address = Field(None, description="An address of `host`.")
    pid: Integer = Field(None, description="The id of the process.")
    process_uid: Text = Field(None, description="An id of the process that is never used again, such as Sysmon's GUID.")
    process_path: Text = Field(None, description="The full path of its executable.")
    command_line: Text = Field(None, description="Its command line.")
    working_directory: Text = Field(None, description="Its working directory.")
    process_md5: Md5 = Field(None, description="The MD5 of its executable.")
    process_sha1: Sha1 = Field(None, description="The SHA-1 of its executable.")
    process_sha256: Sha256 = Field(None, description="The SHA-256 of its executable.")
    parent_process: Text = Field(None, description="The parent's executable: its full path, or else its name.")
    parent_pid: Integer = Field(None, description="The parent's id.")
    parent_uid: Text = Field(None, description="The parent's id that is never used again.")
    parent_command_line: Text = Field(None, description="The parent's command line.")
    target_process: Text = Field(
        None, description="The executable of a process that was opened, injected into or ended by another."
    )
    target_pid: Integer = Field(None, description="That process's id.")

    file_path: Text = Field(None, description="The full path of the file or module.")
    file_size: Integer = Field(None, description="Its size in bytes.")
    file_md5: Md5 = Field(None, description="Its MD5.")
    file_sha1: Sha1 = Field(None, description="Its SHA-1.")
    file_sha256: Sha256 = Field(None, description="Its SHA-256.")
    registry_path: Text = Field(
        None, description="The registry key, with the value's name at its end if the event is about a value."
    )
    registry_data: Text = Field(None, description="What was written to the value.")
    service: Text = Field(
        None, description="The service, scheduled job or application that was acted on or logged on to."
    )
    resource: Text = Field(None, description="The object that an API call or a change was about.")
    resource_type: Text = Field(None, description="Its kind, in the vendor's words.")
    database: Text = Field(None, description="The database.")
    query: Text = Field(None, description="The statement or script that was run.")

    src_host: Text = Field(None, description="The name of the client or initiator.")
    dst_host: Text = Field(None, description="The name of the server or target.")
    src_mac: Mac = Field(None, description="The client's hardware address.")
    dst_mac: Mac = Field(None, description="The server's hardware address.")
    src_bytes: Integer = Field(None, description="Bytes that the client sent.")
    dst_bytes: Integer = Field(None, description="Bytes that the server sent, such as an HTTP response's size.")
    total_bytes: Integer = Field(None, description="Bytes in both directions, where the frame does not give each.")
    src_packets: Integer = Field(None, description="Packets that the client sent.")
    dst_packets: Integer = Field(None, description="Packets that the server sent.")
    src_nat_ip: Address = Field(None, description="The client's address after translation.")
    src_nat_port: Port = Field(None, description="Its port after translation.")
    dst_nat_ip: Address = Field(None, description="The server's address after translation.")
    dst_nat_port: Port = Field(None, description="Its port after translation.")
    src_interface: Text = Field(None, description="The interface that the traffic came in on.")
    dst_interface: Text = Field(None, description="The interface that it left by.")
    src_zone: Text = Field(None, description="The zone that it came from.")
    dst_zone: Text = Field(None, description="The zone that it went to.")
    direction: Direction = Field(None, description="Which way the traffic or message went, as the product sees it.")
    application: Text = Field(None, description="The application that the product recognised in the traffic.")
    rule_name: Text = Field(None, description="The rule, policy or signature that matched.")
    rule_id: Text = Field(None, description="Its id.")

    dns_type: DnsType = Field(None, description="The record type that was asked for, such as `AAAA`.")
    dns_rcode: DnsCode = Field(None, description="The response code, such as `NXDOMAIN`.")
    dns_answers: Texts = Field(None, description="The answers' data.")
    tls_version: Text = Field(None, description="The TLS version, in the vendor's spelling.")
    tls_cipher: Text = Field(None, description="The cipher suite.")
    tls_server_name: Domain = Field(None, description="The name that the client asked for.")
    tls_ja3: Md5 = Field(None, description="The client's JA3 fingerprint.")
    user_agent: Text = Field(None, description="The client's `User-Agent`.")
    referrer: Text = Field(None, description="The request's `Referer`.")
    email_from: Email = Field(None, description="The message's sender.")
    email_to: Emails = Field(None, description="Its recipients.")
    email_subject: Text = Field(None, description="Its subject.")
    email_id: MessageId = Field(None, description="Its `Message-ID`, without angle brackets.")

    cloud_provider: Text = Field(None, description="Such as `aws`, `azure` or `gcp`.")
    cloud_account: Text = Field(None, description="The account, subscription, project or tenant.")
    cloud_region: Text = Field(None, description="The region.")
    finding_title: Text = Field(None, description="What a detection or finding is called.")
    finding_id: Text = Field(None, description="The vendor's id of this finding.")
    malware: Text = Field(None, description="The name of the malware that was found.")
    attack_ids: AttackIds = Field(None, description="MITRE ATT&CK tactics and techniques, such as `T1059.001`.")
    cve_ids: CveIds = Field(None, description="Vulnerabilities, such as `CVE-2021-44228`.")


DETAILS: dict[str, Kind] = {name: field.metadata[-1] for name, field in Details.model_fields.items()}
