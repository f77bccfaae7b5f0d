"""`[feeds.NAME]`."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from logweir.core.settings import Duration, LocalPath, Section
from logweir.core.web.auth import Auth, SecretUrl
from logweir.core.web.tls import ClientTls


class Feed(Section):
    type: Literal["list", "stix", "taxii"]
    """A plain list, CSV or hosts file; a STIX 2.1 bundle; or a TAXII 2.1 collection."""
    path: LocalPath | None = None
    """A file to read, which may be compressed with gzip or zstd."""
    url: SecretUrl | None = None
    """Where to download it. For TAXII, the collection: `https://HOST/ROOT/collections/ID/`."""
    columns: list[Annotated[int, Field(ge=1)] | str] = Field(default_factory=list)
    """For a list that is a table: the columns that hold indicators, by heading or by number from 1."""
    refresh: Annotated[Duration, Field(ge=1)] | None = None
    """How often it is read again. By default, each minute for a file and each hour for a URL."""
    auth: Auth | None = None
    """Credentials for `url`."""
    tls: ClientTls = Field(default_factory=ClientTls)
    """How the server of `url` is checked."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.path is None) == (self.url is None):
            raise ValueError("give either path or url")
        if self.type == "taxii" and not (self.url and "/collections/" in self.url.get_secret_value()):
            raise ValueError("give the collection's url, such as https://HOST/ROOT/collections/ID/")
        if self.columns and self.type != "list":
            raise ValueError('columns is only for type = "list"')
        return self

    @property
    def interval(self) -> float:
        return self.refresh or (60 if self.path else 3600)
