"""Files, followed through rotation, truncation and restart."""

from typing import TYPE_CHECKING, Literal

from pydantic import Field

from logweir.config.source import Multiline
from logweir.core.settings import LocalPath
from logweir.inputs.reader.contract import ReaderSource

if TYPE_CHECKING:
    from logweir.inputs.reader.inlet import Inlet


class Config(ReaderSource):
    paths: list[LocalPath] = Field(min_length=1)
    """Globs; `**` crosses folders."""
    start: Literal["beginning", "end"] = "beginning"
    """With "end", what the files held when the source first ran is passed over."""
    multiline: Multiline | None = None
    """Joins the lines of one record."""

    async def serve(self, inlet: "Inlet") -> None:
        from logweir.inputs.sources._file_watcher import Watcher

        await Watcher(inlet, self.paths, self.multiline, from_end=self.start == "end").run()
