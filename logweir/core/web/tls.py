"""How logweir checks the servers that it calls."""

from typing import TYPE_CHECKING

from logweir.core.errors import LogweirError
from logweir.core.settings import LocalPath, Section

if TYPE_CHECKING:
    import ssl


class ClientTls(Section):
    ca_file: LocalPath | None = None
    """Trust this CA or self-signed certificate instead of the system's."""
    cert_file: LocalPath | None = None
    """A client certificate, for mutual TLS."""
    key_file: LocalPath | None = None
    """Its key, if `cert_file` does not hold it."""
    verify: bool = True
    """False accepts any certificate, and so any impostor."""

    def context(self) -> "ssl.SSLContext":
        import ssl

        try:
            context = ssl.create_default_context(cafile=self.ca_file)
            if self.cert_file:
                # Without a password, OpenSSL would ask for one at the terminal.
                context.load_cert_chain(self.cert_file, self.key_file, "")
        except OSError as error:
            files = ", ".join(str(path) for path in (self.ca_file, self.cert_file, self.key_file) if path)
            raise LogweirError(f"cannot load the TLS files ({files}): {error.strerror or error}") from None
        if self.ca_file:
            # Python 3.13 refuses an authority with no key usage, as Wazuh's and Elasticsearch's own are.
            context.verify_flags &= ~ssl.VERIFY_X509_STRICT
        if not self.verify:
            context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        return context
