"""How to reach a Kafka cluster."""

from typing import Any, Literal, Self

from pydantic import Field, SecretStr, model_validator

from logweir.core.settings import Section
from logweir.core.web.tls import ClientTls


class KafkaConnection(Section):
    brokers: list[str] = Field(min_length=1)
    """Bootstrap servers, each HOST:PORT."""
    tls: ClientTls | None = None
    """With this table, even empty, brokers are reached over TLS."""
    username: str | None = None
    """For SASL."""
    password: SecretStr | None = None
    """For SASL."""
    sasl_mechanism: Literal["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"] = "PLAIN"
    """How `username` and `password` are sent."""
    options: dict[str, SecretStr] = Field(default_factory=dict)
    """Further librdkafka properties, as text, such as `{"client.rack" = "a"}`."""

    @model_validator(mode="after")
    def _has_both(self) -> Self:
        if (self.username is None) != (self.password is None):
            raise ValueError("set both username and password, or neither")
        return self

    def properties(self, own: dict[str, Any]) -> dict[str, Any]:
        """For librdkafka: the connection's, then a producer's or consumer's own, then the user's."""
        chosen: dict[str, Any] = {
            "bootstrap.servers": ",".join(self.brokers),
            "client.id": "logweir",
            "security.protocol": ("SASL_" if self.username else "") + ("SSL" if self.tls else "PLAINTEXT"),
            "enable.metrics.push": False,
        }
        if self.username and self.password:
            secret = self.password.get_secret_value()
            chosen |= {"sasl.mechanism": self.sasl_mechanism, "sasl.username": self.username, "sasl.password": secret}
        if tls := self.tls:
            files = {"ca": tls.ca_file, "certificate": tls.cert_file, "key": tls.key_file or tls.cert_file}
            chosen |= {f"ssl.{name}.location": str(path) for name, path in files.items() if path}
            chosen["enable.ssl.certificate.verification"] = tls.verify
            chosen["ssl.endpoint.identification.algorithm"] = "https" if tls.verify else "none"
        return chosen | own | {name: value.get_secret_value() for name, value in self.options.items()}
