import pytest

from logweir.core.rules import RuleError, compile_rule

EVENT = {
    "observed_at": "2026-06-09T14:00:00.500Z",
    "user": "ines",
    "src_ip": "10.1.2.3",
    "dst_ip": "2001:db8::1",
    "dst_port": 443,
    "protocol": "tcp",
    "severity": "high",
    "event_class": "authentication",
    "activity": "logon",
    "src_nat_ip": "192.0.2.9",
    "src_bytes": 900,
    "dns_answers": ["a.example", "192.0.2.7"],
    "attack_ids": ["TA0002", "T1059.001"],
    "message": "a" * 50_000 + r" C:\temp",
    "fields": {"rule": {"level": "7", "groups": ["web", "attack"]}, "id.orig_h": "10.1.2.3", "ok": True},
}


@pytest.mark.parametrize(
    ("rule", "holds"),
    [
        ('severity == "high" && user != "backup"', True),
        ('severity >= "critical" or not (protocol == "TCP")', False),
        ('severity > "low" AND dst_port in [80, "443"]', True),
        ('user not in ["ines"]', False),
        ('event_class == "Authentication" && activity in ["logon", "logoff"]', True),
        ('src_nat_ip == "192.0.2.0/24" && src_bytes > 80 && src_bytes == "900"', True),
        ('dns_answers == "a.example" && dns_answers cidr "192.0.2.0/24" && dns_answers contains "exam"', True),
        ('attack_ids in ["t1059.001"] && attack_ids =~ "^TA" && attack_ids != "T1003"', True),
        ('attack_ids != "TA0002" || email_to == "a@example.com"', False),
        ('src_ip cidr ["192.0.2.0/24", "10.0.0.0/8"] && dst_ip in "2001:db8::/32"', True),
        ('dst_ip cidr "0.0.0.0/0"', False),
        ('dst_ip == "2001:0DB8:0::1"', True),
        (r'user =~ "^\w+s$" && message contains "C:\temp"', True),
        ('message =~ "(a+)+b"', False),
        ('fields.rule.level >= 7 && fields.rule.level == 7 && fields.rule.groups == "attack"', True),
        ('fields.id.orig_h cidr "10.0.0.0/8" && fields.ok == true', True),
        ('observed_at > "2026-06-09T16:00:00+02:00"', True),
        ("exists(user) && !exists(fields.rule.missing)", True),
        ('host != "a" && fields.none != 1', True),
        ('host == "a" || host =~ "" || src_port < 1 || host in ["a"]', False),
        ('user == "a" && user == "b" || dst_port == 443', True),
    ],
)
def test_meaning(rule, holds):
    assert compile_rule(rule)(EVENT) is holds


@pytest.mark.parametrize(
    ("rule", "says"),
    [
        ('usr == "a"', "did you mean user"),
        ("user == ines", "a value in quotes"),
        ('user = "a"', "a comparison"),
        ('severity >= "hgh"', "use one of info"),
        ('src_ip cidr "10.0.0/8"', "write a range"),
        ('event_class == "authentification"', "did you mean authentication"),
        ('activity != "login"', "did you mean logon"),
        ('disposition in ["blocked", "maybe"]', "use one of allowed"),
        ('src_bytes == "many"', "not a valid src_bytes"),
        ('user =~ "("', "not a valid pattern"),
        ('user.name == "a"', "has no parts"),
        ('__import__("os")', "no field"),
        ("(" * 200, "nest"),
        ("", "a field name"),
    ],
)
def test_mistakes(rule, says):
    with pytest.raises(RuleError, match=says):
        compile_rule(rule)
