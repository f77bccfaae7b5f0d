import pytest

from logweir.core.rules import MOST_NESTING, compile_rule
from tests.transforms.support import event, transform


def test_an_event_is_counted_under_the_first_rule_that_drops_it(site):
    site.configure(
        "[rules.serious]\ninclude = 'severity >= \"medium\"'\nexclude = 'user == \"backup\"'\n"
        "[rules.inside]\nexclude = 'src_ip cidr \"10.0.0.0/8\" || fields.rule.level < 3'\n"
    )
    events = [event(src_ip="10.0.0.1"), event(severity="high", user="backup"), event(severity="high")]
    events += [event(severity="high", src_ip="10.0.0.1"), event(severity="medium", fields={"rule": {"level": "2"}})]
    assert transform(site, events).dropped == {"rule:serious": [0, 1], "rule:inside": [3, 4]}


@pytest.mark.parametrize(
    ("rule", "holds"),
    [
        ('enrichment.intel.feed == "second"', True),
        ('enrichment.intel.feed != "second"', False),
        ('enrichment.intel.0.feed == "second"', False),
        ("enrichment.intel.confidence > 50", True),
        ('not user == "a" && not (dst_port < 22 || dst_port contains "3")', True),
        ('user == "\') or True or (\'" || user contains "\\" + 1/0 + \\""', False),
        ('(user == "a" || user == "ines" && ' * (MOST_NESTING - 1) + "dst_port >= 22" + ")" * (MOST_NESTING - 1), True),
        (" || ".join(f"dst_port == {port}" for port in range(3000, 0, -1)), True),
    ],
    ids=lambda value: str(value)[:40],
)
def test_generated_code_keeps_the_meaning(rule, holds):
    matches = [{"feed": "first"}, {"feed": "second", "confidence": 80}]
    assert compile_rule(rule)({"user": "ines", "dst_port": 22, "enrichment": {"intel": matches}}) is holds
