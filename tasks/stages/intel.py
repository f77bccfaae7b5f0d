"""Refresh a threat-intelligence feed."""

from logweir.broker import names
from logweir.core.errors import RemoteError
from logweir.transforms.intel.feeds import StoredFeed
from tasks.application import app, runtime


@app.task(name=names.REFRESH_FEED)
def refresh_feed(name: str) -> dict[str, int]:
    if name not in runtime().config.feeds:  # the message is older than the config
        return {}
    feed = StoredFeed(runtime().config, name)
    state = feed.refresh(feed.is_due, wait=False)
    if state.error:
        raise RemoteError(state.error)
    return {"indicators": sum(state.kinds.values()), "unusable": state.unusable}
