"""How to reach an SFTP server."""

from typing import Annotated, Self

from pydantic import Field, SecretStr, model_validator

from logweir.core.settings import Duration, LocalPath, Section


class SftpConnection(Section):
    host: str = Field(min_length=1)
    """The server's name or address."""
    port: int = Field(22, ge=1, le=65535)
    """Its port."""
    username: str
    """The account."""
    password: SecretStr | None = None
    """The account's password, or the passphrase of `key_file`."""
    key_file: LocalPath | None = None
    """A private key."""
    host_key: Annotated[str, Field(pattern=r"^\s*(ssh|ecdsa)-\S+ +[A-Za-z0-9+/=]{40,}")] | None = None
    """The server's public key, as in its `.pub` file: `ssh-ed25519 AAAA…`."""
    known_hosts: LocalPath | None = None
    """A file that lists the server's key, in place of `host_key`."""
    timeout: Annotated[Duration, Field(gt=0)] = 30
    """How long to wait for the server."""

    @model_validator(mode="after")
    def _knows_both_parties(self) -> Self:
        if (self.host_key is None) == (self.known_hosts is None):
            raise ValueError("set host_key or known_hosts, so that an impostor is not sent your events")
        if self.password is None and self.key_file is None:
            raise ValueError("set password or key_file")
        return self
