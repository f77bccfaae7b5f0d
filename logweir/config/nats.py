"""How to reach a NATS cluster."""

from importlib import import_module
from typing import Any, Self

from pydantic import Field, SecretStr, field_validator, model_validator

from logweir.core.extras import needs_extra
from logweir.core.settings import LocalPath, Section
from logweir.core.web.tls import ClientTls

_CONNECT_SECONDS = 5


class NatsConnection(Section):
    servers: list[str] = Field(["nats://127.0.0.1:4222"], min_length=1)
    """Addresses of the cluster. `tls://` insists on TLS."""
    tls: ClientTls | None = None
    """With this table, even empty, servers are reached only over TLS."""
    username: str | None = None
    """With `password`."""
    password: SecretStr | None = None
    """With `username`."""
    token: SecretStr | None = None
    """For a server that takes a token."""
    credentials_file: LocalPath | None = None
    """A `.creds` file, for a server that takes JWTs."""

    @field_validator("servers")
    @classmethod
    def _hold_no_secret(cls, servers: list[str]) -> list[str]:
        if any("@" in server for server in servers):
            raise ValueError("put credentials in username and password, or token, not in an address")
        return servers

    @model_validator(mode="after")
    def _has_both(self) -> Self:
        if (self.username is None) != (self.password is None):
            raise ValueError("set both username and password, or neither")
        return self

    def client_options(self) -> dict[str, Any]:
        """For nats-py. It does not reconnect: the caller starts again."""
        if self.credentials_file:
            with needs_extra("nats"):
                import_module("nkeys")
        wants_tls = self.tls is not None or any(server.startswith("tls://") for server in self.servers)
        return {
            "name": "logweir",
            "allow_reconnect": False,
            "max_reconnect_attempts": 1,
            "reconnect_time_wait": 0,
            "connect_timeout": _CONNECT_SECONDS,
            "tls": (self.tls or ClientTls()).context() if wants_tls else None,
            "user": self.username,
            "password": self.password and self.password.get_secret_value(),
            "token": self.token and self.token.get_secret_value(),
            "user_credentials": self.credentials_file and str(self.credentials_file),
        }
