"""What products usually call each field."""

import re

# The usual names of each field, in lower case and without punctuation.
USUAL_KEYS = {
    "observed_at": "observedat timestamp eventtime time datetime ts date created createdat when",
    "event_type": "eventtype event eventname type kind category",
    "host": "hostname host device devname server node",
    "process": "process program app application service",
    "user": "username user account login actor principal useremail email userid who",
    "src_ip": "srcip sourceip src source clientip client remoteaddr remoteip ip ipaddress peer addr from",
    "src_port": "srcport sourceport sport spt clientport",
    "dst_ip": "dstip destinationip destip dst dest destination serverip target to",
    "dst_port": "dstport destinationport destport dport dpt port",
    "protocol": "proto protocol transport",
    "action": "action act operation op verb verdict",
    "outcome": "outcome result status success ok verdict action",
    "severity": "severity level loglevel lvl priority",
    "message": "message msg description text",
    "file_name": "filename file filepath",
    "file_hash": "filehash sha256 sha1 md5 hash",
    "domain": "domain qname",
    "url": "url uri requesturi path",
    "http_method": "httpmethod method",
    "http_status": "httpstatus statuscode status",
}


def plain(key: str) -> str:
    return re.sub(r"[^a-z0-9]", "", key.lower())
