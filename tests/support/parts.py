"""What a normalized part holds."""

from normalizers import CanonicalEvent


def outcome_of(part, index):
    """The frame's event, or its rejection."""
    outcome = part.outcomes[index]
    return CanonicalEvent.model_validate_json(part.lines[index]) if isinstance(outcome, str) else outcome
