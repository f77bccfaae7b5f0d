"""Snowflake's key-pair authentication."""

import time
from base64 import b64encode
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import SecretStr

from logweir.core.errors import LogweirError
from logweir.core.extras import needs_extra

if TYPE_CHECKING:
    from logweir.core.web.client import Client

# Snowflake allows an hour.
_LIFE_SECONDS = 3000


@dataclass(frozen=True)
class KeyPair:
    account: str
    user: str
    file: Path
    password: SecretStr | None

    def headers(self, client: "Client") -> tuple[dict[str, str], float]:
        with needs_extra("snowflake"):
            import jwt
            from cryptography.hazmat.primitives import serialization
            from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey

        password = self.password.get_secret_value().encode() if self.password else None
        try:
            key = serialization.load_pem_private_key(self.file.read_bytes(), password)
        except (TypeError, ValueError):
            key = None
        if not isinstance(key, RSAPrivateKey):
            raise LogweirError(f"{self.file} is not an RSA key in PEM, or private_key_password is wrong")
        public = key.public_key().public_bytes(
            serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
        )
        # The token names the account without its region.
        subject, now = f"{self.account.partition('.')[0]}.{self.user}".upper(), int(time.time())
        issuer = f"{subject}.SHA256:{b64encode(sha256(public).digest()).decode()}"
        token = jwt.encode({"iss": issuer, "sub": subject, "iat": now, "exp": now + _LIFE_SECONDS}, key, "RS256")
        return {"Authorization": f"Bearer {token}"}, _LIFE_SECONDS
