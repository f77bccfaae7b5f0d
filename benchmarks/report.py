"""Tables and the chart, for the terminal and for docs/performance.md."""

import re
from dataclasses import dataclass, field
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"


@dataclass(frozen=True)
class Options:
    frames: int
    rounds: int
    write: bool
    ledger_ids: int
    zeek: Path | None = None


@dataclass
class Table:
    headings: list[str]
    rows: list[list[str]] = field(default_factory=list)

    def add(self, *cells: object) -> None:
        self.rows.append([f"{cell:,.0f}" if isinstance(cell, int | float) else str(cell) for cell in cells])
        print("  ", *self.rows[-1], sep="  ", flush=True)

    def markdown(self) -> str:
        return "".join(f"| {' | '.join(row)} |\n" for row in (self.headings, ["---"] * len(self.headings), *self.rows))

    def write(self, section: str) -> None:
        """Between the page's two comments that name the section."""
        page = DOCS / "performance.md"
        text, found = re.subn(
            rf"(?s)(?<=<!-- {section} -->\n).*?(?=<!-- /{section} -->)", lambda _: self.markdown(), page.read_text()
        )
        if not found:
            raise LookupError(f"{page} has no place for {section}")
        page.write_text(text)


def draw_bars(rates: dict[str, dict[str, float]]) -> None:
    longest, shapes, y = max(rate for group in rates.values() for rate in group.values()), [], 24
    shapes.append(f'<text x="12" y="{y}" font-weight="bold">Frames a second, from socket to stored event</text>')
    for workload, group in rates.items():
        y += 14
        shapes.append(f'<text x="12" y="{y + 15}" font-weight="bold">{workload}</text>')
        for name, rate in group.items():
            width, colour = 420 * rate / longest, "#0b6e99" if name == "logweir" else "#a9b1b8"
            shapes.append(f'<text x="142" y="{y + 15}" text-anchor="end">{name}</text>')
            shapes.append(f'<rect x="150" y="{y + 2}" width="{width:.0f}" height="17" fill="{colour}"/>')
            shapes.append(f'<text x="{156 + width:.0f}" y="{y + 15}">{round(rate, -3):,.0f}</text>')
            y += 21
    style = 'font-family="sans-serif" font-size="13"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" width="640" height="{y + 12}" {style}>'
    backdrop = '<rect width="100%" height="100%" fill="white"/>'
    (DOCS / "throughput.svg").write_text("\n".join([opening, backdrop, *shapes, "</svg>\n"]))
