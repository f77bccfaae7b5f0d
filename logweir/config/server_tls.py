"""TLS for listeners."""

from typing import TYPE_CHECKING

from pydantic import SecretStr

from logweir.core.errors import LogweirError
from logweir.core.settings import LocalPath, Section

if TYPE_CHECKING:
    import ssl


class ServerTls(Section):
    cert_file: LocalPath
    """The listener's certificate in PEM, followed by any intermediates."""
    key_file: LocalPath | None = None
    """Its private key, unless `cert_file` holds that too."""
    key_password: SecretStr | None = None
    """For an encrypted key."""
    client_ca_file: LocalPath | None = None
    """Turns on mutual TLS: a sender needs a certificate that one of these authorities signed."""

    def context(self) -> "ssl.SSLContext":
        import ssl

        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.minimum_version = ssl.TLSVersion.TLSv1_2
        # A sender that closes with tickets unread resets the connection, which discards its last lines.
        context.num_tickets = 0
        # Without a password, OpenSSL would ask for one at the terminal.
        password = self.key_password.get_secret_value() if self.key_password else ""
        try:
            context.load_cert_chain(self.cert_file, self.key_file, password)
        except OSError as error:
            raise LogweirError(
                f"cannot load the certificate {self.cert_file} and its key ({error.strerror}); "
                "check tls.cert_file, tls.key_file and tls.key_password"
            ) from None
        if self.client_ca_file:
            try:
                context.load_verify_locations(self.client_ca_file)
            except OSError as error:
                cause = f"cannot load {self.client_ca_file} ({error.strerror})"
                raise LogweirError(f"{cause}; check tls.client_ca_file") from None
            context.verify_mode = ssl.CERT_REQUIRED
        return context
