"""What the Windows families read."""

from normalizers.decoders import Record
from normalizers.windows import forms, rendered


def view(record: Record) -> Record:
    """The event's data under its own names, and the rest under `winlog`."""
    winlog = forms.winlog(record)
    return {**winlog.get("user_data", {}), **winlog.get("event_data", {}), "winlog": winlog}


def from_text(text: str, _scope: object) -> Record:
    """The data in a rendered message, which follows the event's id and provider, each ended by a tab."""
    code, provider, message = text.split("\t", 2)
    return rendered.event_data(provider, code, message)


def dns_answers(text: str, _scope: object) -> Record:
    """Sysmon writes `type:  5 alias.example;::ffff:192.0.2.1;`."""
    answers = (each.rpartition(" ")[2].removeprefix("::ffff:") for each in text.split(";"))
    return {"answers": [each for each in answers if each and not each.isdigit()]}


def message_cell(text: str, _scope: object) -> Record:
    """The last cell of a row that Event Viewer saved, which is in quotes if it needs them."""
    if not text.startswith('"'):
        return {"Message": text}
    return {"Message": text[1:].rstrip(",").removesuffix('"').replace('""', '"')}
