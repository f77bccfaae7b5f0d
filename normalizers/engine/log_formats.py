"""Turns nginx's `log_format` and Apache's `LogFormat` into formats of a definition."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from normalizers.engine.patterns import MACROS
from normalizers.values import COMMON_FIELDS


class Variable(NamedTuple):
    """`shape` names a row of `_SHAPES`, or is `text`, `dashed` or `token` for what a client may have chosen."""

    name: str
    shape: str = "text"
    layout: str | None = None


Part = str | Variable
Layout = dict[str, Any]

# `@` stands for the capture's name. The servers write a dash, or nothing, for an absent value.
_SHAPES = {
    "int": r"(?:%{INT:@}|-|)",
    "number": r"(?:%{NUMBER:@}|-|)",
    "name": r"(?P<@>[\w.:%\[\]-]{0,255})",
    "word": r"(?P<@>[\w.+-]{0,64})",
    "version": r"(?P<@>[\w./-]{0,64})",
    "clf": r"%{CLFTIME:@}",
    "iso": r"%{ISOTIME:@}",
    "numbers": r"(?P<@>[\d.-]*+(?>(?:(?:, | : )[\d.-]++)*))",
    "upstreams": r"(?P<@>[\w.:/\[\]-]{0,255}(?:(?:, | : )[\w.:/\[\]-]{1,255})*)",
}
_REQUEST_LINE = r"(?P<http_method>[A-Za-z-]++) (?P<url>.+?)(?: (?P<http_version>HTTP/[\d.]++))?$"

# The details that variables fill, by our names for them.
_DETAILS = {
    "user_agent": "user_agent", "referrer": "referrer", "bytes": "dst_bytes", "bytes_sent": "dst_bytes",
    "request_length": "src_bytes", "bytes_received": "src_bytes", "ssl_protocol": "tls_version",
    "ssl_cipher": "tls_cipher", "ssl_server_name": "tls_server_name", "ssl_tls_sni": "tls_server_name",
}  # fmt: skip


def _variables(**shapes: str) -> dict[str, Variable]:
    """Each entry is the server's name, followed by `:` and ours if they differ."""
    pairs = ((entry.split(":"), shape) for shape, entries in shapes.items() for entry in entries.split())
    return {names[0]: Variable(names[-1], shape) for names, shape in pairs}


_NGINX = _variables(
    name="remote_addr:src_ip server_addr:dst_ip host:vhost hostname:host realip_remote_addr proxy_protocol_addr",
    int="status:http_status remote_port:src_port server_port:dst_port body_bytes_sent:bytes bytes_sent bytes_received "
    "request_length connection connection_requests pid",
    number="request_time session_time gzip_ratio",
    word="request_method:http_method protocol scheme ssl_protocol ssl_cipher request_id pipe upstream_cache_status",
    version="server_protocol:http_version msec:observed_at",
    clf="time_local:observed_at",
    iso="time_iso8601:observed_at",
    numbers="upstream_status upstream_response_time upstream_connect_time upstream_header_time "
    "upstream_response_length upstream_bytes_sent upstream_bytes_received",
    upstreams="upstream_addr",
    token="request_uri:url args query_string server_name",
    text="remote_user:user uri:path document_uri:path http_referer:referrer http_user_agent:user_agent "
    "http_x_forwarded_for:forwarded_for request_filename:file_name",
)
_APACHE = _variables(
    name="a:src_ip h:src_ip {c}a:peer_ip {c}h:peer_host A:dst_ip v:vhost V:vhost",
    int="s:http_status b:bytes B:bytes p:dst_port {canonical}p:dst_port {local}p:dst_port {remote}p:src_port P:pid "
    "{pid}P:pid {tid}P:tid D:duration_us T:duration_s {s}T:duration_s {ms}T:duration_ms {us}T:duration_us "
    "I:bytes_received O:bytes_sent S:bytes_transferred k:keepalive_requests ^FB:first_byte_us",
    word="m:http_method X:connection_status {hextid}P:tid",
    version="H:http_version",
    token="l:ident q:query L:log_id {c}L:connection_log_id R:handler",
    text="u:user r:request U:path f:file_name {referer}i:referrer {user-agent}i:user_agent "
    "{x-forwarded-for}i:forwarded_for",
)
_APACHE_PREFIXES = {
    "i": "http_", "o": "sent_http_", "C": "cookie_", "e": "env_", "n": "note_", "x": "", "c": "tls_",
    "^ti": "trailer_", "^to": "sent_trailer_",
}  # fmt: skip
_STRFTIME_SHORTHANDS = {
    "%F": "%Y-%m-%d", "%T": "%H:%M:%S", "%R": "%H:%M", "%D": "%m/%d/%y", "%e": "%d", "%h": "%b", "%X": "%H:%M:%S",
}  # fmt: skip
_TIME_WORDS = {"sec": "%s", "msec": "%s", "usec": "%s", "msec_frac": "%f", "usec_frac": "%f"}

_STRING = r""""(?>(?:[^"\\]|\\.)*)"|'(?>(?:[^'\\]|\\.)*)'"""
_ARGUMENT = re.compile(rf"#[^\n]*+|{_STRING}|;|[^\s;]++", re.DOTALL)
_WITHOUT_DIRECTIVE = re.compile(
    r"""(?:[\w-]++\s++(?=['"]|escape=))?(?:escape=\w++\s++)?"""
    r"""(?:(?>(?:'(?>(?:[^'\\]|\\.)*)'\s*+)+)|"(?>(?:[^"\\]|\\.)*)"\s*+|(?>(?:(?:"""
    + _STRING
    + r")\s*+)+)(?=;))(?:;|[\w-]*+)",
    re.DOTALL,
)
_NGINX_VARIABLE = re.compile(r"\$\{(\w+)\}|\$(\w+)")
_APACHE_DIRECTIVE = re.compile(r"%[<>!\d,]*+(?:\{([^}]*+)\})?[<>]?(\^\w\w|.?)")


def from_nginx(text: str) -> list[Layout]:
    """`text` is one or more `log_format` directives, their quoted strings, or the bare format."""
    text = text.strip()
    if _WITHOUT_DIRECTIVE.fullmatch(text):
        text = f"log_format {text}" if re.match(r"[\w-]+\s", text) else f"log_format unnamed {text}"
    if not re.match(r"(?:#.*\s+)*log_format\s", text):
        return _layouts(_nginx_parts(_unescape(text), dashes=True), escaped=True)
    layouts = []
    for directive, *arguments in _statements(text):
        if directive != "log_format":
            continue
        strings = [each for each in arguments[1:] if not each.startswith("escape=")]
        parts = _nginx_parts("".join(map(_unquote, strings)), dashes=not {"escape=json", "escape=none"} & {*arguments})
        layouts += _layouts(parts, escaped="escape=none" not in arguments)
    return layouts


def from_apache(text: str) -> list[Layout]:
    """`text` is one or more `LogFormat` or `CustomLog` directives, a quoted string, or the bare format."""
    layouts = []
    for line in map(str.strip, re.sub(r"\\\r?\n", "", text).split("\n")):
        if not line or line.startswith("#"):
            continue
        directive = re.match(rf"(?i:LogFormat|CustomLog\s++(?:{_STRING}|\S++))\s++({_STRING}|\S++)", line)
        quoted = directive or re.fullmatch(rf"({_STRING})(?:\s++[\w-]++)?", line)
        string = _unquote(quoted[1]) if quoted else _unescape(line)
        if "%" in string or not directive:  # otherwise it only names a format
            layouts += _layouts(_apache_parts(string), escaped=True)
    if not layouts:
        raise ValueError("it holds no % directive; paste the LogFormat line that defines the format")
    return layouts


def _statements(text: str) -> Iterator[list[str]]:
    statement: list[str] = []
    for argument in [*_ARGUMENT.findall(text), ";"]:
        if argument == ";":
            if statement:
                yield statement
            statement = []
        elif not argument.startswith("#"):
            statement.append(argument)


def _unquote(argument: str) -> str:
    if argument[0] not in "'\"":
        return _unescape(argument)
    if not re.fullmatch(_STRING, argument, re.DOTALL):
        raise ValueError(f"the quote before {argument[1:20]!r} is never closed")
    return _unescape(argument[1:-1])


def _unescape(text: str) -> str:
    return re.sub(r"""\\(["'\\tnr])""", lambda found: {"t": "\t", "n": "\n", "r": "\r"}.get(found[1], found[1]), text)


def _nginx_parts(text: str, *, dashes: bool) -> list[Part]:
    """`dashes` says whether nginx writes a dash for an absent value, as it does even for `$args` after a path."""
    known = _NGINX | {"uri_and_args": Variable("url", "dashed" if dashes else "text")}
    parts: list[Part] = []
    end = 0
    text = re.sub(r"\$uri\$is_args\$(?:args|query_string)\b", "${uri_and_args}", text)
    for found in _NGINX_VARIABLE.finditer(text):
        name = (found[1] or found[2]).lower()
        parts += [text[end : found.start()], known.get(name) or Variable(_own(name))]
        end = found.end()
    if not parts:
        raise ValueError("it holds no $variable; paste the log_format directive that defines the format")
    return [*parts, text[end:]]


def _own(name: str) -> str:
    """A site's own variable fills no canonical field unless the definition maps it."""
    return f"{name}_" if name in (*COMMON_FIELDS, "body") else name


def _apache_parts(text: str) -> list[Part]:
    parts: list[Part] = []
    end = 0
    text = text.replace("%U%q", "%{query}U")
    for found in _APACHE_DIRECTIVE.finditer(text):
        parts += [text[end : found.start()], *_apache_directive(found[0], found[1] or "", found[2])]
        end = found.end()
    if not any(isinstance(part, Variable) for part in parts):
        raise ValueError("it holds no % directive; paste the LogFormat line that defines the format")
    return _join_times([*parts, text[end:]])


def _apache_directive(written: str, argument: str, letter: str) -> list[Part]:
    if letter == "%":
        return ["%"]
    if letter == "t":
        layout = re.sub(r"^(?:begin|end):?", "", argument)
        if not layout:
            return ["[", Variable("observed_at", "clf"), "]"]
        layout = re.sub("%.", lambda found: _STRFTIME_SHORTHANDS.get(found[0], found[0]), layout)
        return [Variable("time", "strftime", _TIME_WORDS.get(layout, layout))]
    if (argument, letter) == ("query", "U"):
        return [Variable("url")]
    if known := _APACHE.get(f"{{{argument.lower()}}}{letter}" if argument else letter):
        return [known]
    if argument and letter in _APACHE_PREFIXES:
        return [Variable(_own(_APACHE_PREFIXES[letter] + re.sub(r"\W", "_", argument.lower())))]
    raise ValueError(f"{written} is not a directive that Apache's own modules define")


def _join_times(parts: list[Part]) -> list[Part]:
    """Apache builds a precise time from several `%{…}t` in a row."""
    joined: list[Part] = []
    for part in parts:
        if isinstance(part, Variable) and part.layout and len(joined) > 1:
            before, gap = joined[-2:]
            if isinstance(before, Variable) and before.layout and gap in ("", ".", ",", " ", "T", "\t", ":"):
                joined[-2:] = [before._replace(layout=f"{before.layout}{gap}{part.layout}")]
                continue
        joined.append(part)
    return joined


def _layouts(parts: list[Part], *, escaped: bool) -> list[Layout]:
    """A JSON format keeps a pattern behind it, since a server writes broken JSON for some values."""
    by_pattern = _steps({part.name: part for part in parts if isinstance(part, Variable)}, decoded=False)
    by_pattern |= {"pattern": _pattern(parts, escaped=escaped), "detect": "true"}
    record = _as_json(parts)
    if record is None:
        if any("\n" in part for part in parts[:-1] if isinstance(part, str)):
            raise ValueError("a line break inside the format would split each entry into several frames")
        return [by_pattern]
    paths = {
        path: part
        for path, value in leaves(record)
        if (marker := re.fullmatch("\0(\\d+)\0", str(value))) and isinstance(part := parts[int(marker[1])], Variable)
    }
    keys = [path for key in record if (path := path_step(key))]
    return [_steps(paths, decoded=True) | {"decode": "json", "require": keys}, by_pattern]


def _as_json(parts: list[Part]) -> dict[str, Any] | None:
    """The format as an object in which each variable is its position between two NULs."""
    text, in_string = "", False
    for position, part in enumerate(parts):
        if isinstance(part, str):
            text += part
            in_string ^= len(re.findall(r'(?<!\\)"', part)) % 2 == 1
        else:
            text += f"\0{position}\0" if in_string else f'"\0{position}\0"'
    try:
        record = json.loads(text, strict=False)
    except ValueError:
        return None
    return record if isinstance(record, dict) else None


def path_step(key: str) -> str | None:
    """A key as a definition's paths spell it, if they can."""
    if re.fullmatch(r"[\w@][\w@-]*", key):
        return key
    return f'"{key}"' if re.fullmatch(r'[^"{}]+', key) and key.isprintable() else None


def leaves(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """The path and value of everything that is not an object."""
    for key, value in record.items():
        if step := path_step(key):
            yield from leaves(value, f"{prefix}{step}.") if isinstance(value, dict) else [(prefix + step, value)]


def _steps(variables: dict[str, Variable], *, decoded: bool) -> Layout:
    """`variables` is keyed by the path at which the record holds each."""
    mapping: dict[str, Any] = {}
    rules: list[Layout] = []
    for path, variable in variables.items():
        if decoded and variable.name in COMMON_FIELDS:
            mapping.setdefault(variable.name, []).append(path)
        elif variable.name in _DETAILS:
            mapping.setdefault(_DETAILS[variable.name], []).append(path)
        elif variable.name == "time" and variable.layout:
            layout = {} if "%s" in variable.layout else {"layout": variable.layout}
            rules.append({"map": {"observed_at": {"from": path, **layout}}})
        elif variable.name == "request":
            rules.append({"when": "not $url", "from": path, "match": _REQUEST_LINE})
        elif variable.name in ("vhost", "http_host"):
            rules.append({"from": path, "match": r"(?P<domain>[\w.-]*[A-Za-z])(?::\d+)?$"})
        elif variable.name == "path":
            rules.append({"when": "not $url", "map": {"url": path}})
        if variable.shape == "dashed":
            rules.append({"from": "$url", "match": "(?P<url>[^?]*)-$"})
    # A bare path is the URL only where nothing fuller is logged.
    rules.sort(key=lambda rule: "url" in rule.get("map", ()))
    if decoded:  # its method is known only now
        rules.append({"when": ["$event_class=http_activity", "$activity=other"], "use": ["http_method"]})
    return {"use": ["access_log"], "map": mapping, "rules": [rule | {"continue": True} for rule in rules]}


def _pattern(parts: list[Part], *, escaped: bool) -> str:
    """Free text runs to the first place where all that follows it, up to the next free text, matches.

    Each such stretch is atomic, so matching takes linear time however many there are.
    """
    parts = [part for part in [*parts[:-1], str(parts[-1]).rstrip()] if part]
    stretches = [""]
    for part, following in zip(parts, [*parts[1:], None], strict=True):
        if isinstance(part, str):
            stretches[-1] += literal(part)
        elif part.layout:
            stretches[-1] += f"(?P<{part.name}>{_strftime_pattern(part.layout)})"
        elif part.shape in _SHAPES:
            stretches[-1] += _SHAPES[part.shape].replace("@", part.name)
        elif part.shape == "token" and isinstance(following, str) and following[0] in " \t":
            stretches[-1] += rf"(?P<{part.name}>[^ \t]*+)"
        elif escaped and isinstance(following, str) and following[0] == '"':
            stretches[-1] += rf'(?:""(?=")|(?P<{part.name}>(?>(?:[^"\\]++|\\.)*)))'
        else:
            character = r'(?:[^"\\]|\\.)' if escaped else "."
            in_a_list = "(?<!,)" if part.name == "forwarded_for" else ""
            stretches.append(f'(?:""|(?P<{part.name}>{character}*?){in_a_list})')
    stretches[-1] += r"\s*+\Z"
    return "".join(f"(?>{stretch})" for stretch in stretches if stretch)


def _strftime_pattern(layout: str) -> str:
    def convert(piece: str) -> str:
        if len(piece) == 1:
            return " +" if piece == " " else literal(piece)
        kinds = {"z": r"[+-]\d{4}", "%": "%", "c": MACROS["CTIME"], "Y": r"\d{4}", "s": r"\d{9,19}", "f": r"\d{1,6}"}
        return kinds.get(piece[1], r"\w{1,9}" if piece[1] in "aAbBpPZ" else r"\d{1,3}")

    return "".join(map(convert, re.findall("%.|.", layout)))


def literal(text: str) -> str:
    """A pattern for exactly this text, with no more backslashes than it needs."""
    special = re.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", text)
    return re.sub(r"[\x00-\x1f\x7f]", lambda found: ascii(found[0])[1:-1], special)
