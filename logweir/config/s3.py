"""How to reach an S3 bucket. The lake, the S3 source and the S3 destination share it."""

from base64 import b64encode
from hashlib import md5
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import Field, SecretStr, field_validator, model_validator

from logweir.core.errors import LogweirError
from logweir.core.extras import needs_extra
from logweir.core.settings import LocalPath, Section

if TYPE_CHECKING:
    from mypy_boto3_s3 import S3Client


BucketName = Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{1,254}$")]


class AwsConnection(Section):
    endpoint: Annotated[str, Field(pattern=r"^https?://[^\s/@]+/?$")] | None = None
    """The URL of an S3-compatible server. By default, AWS."""
    region: str | None = None
    """By default, the one that the AWS environment names."""
    access_key_id: SecretStr | None = None
    """By default, credentials come from the AWS environment: variables, profile or role."""
    secret_access_key: SecretStr | None = None
    """Goes with `access_key_id`."""
    session_token: SecretStr | None = None
    """For temporary credentials."""
    ca_file: LocalPath | None = None
    """The certificates to trust in place of the usual ones."""

    @model_validator(mode="after")
    def _both_keys_or_neither(self) -> Self:
        if (self.access_key_id is None) != (self.secret_access_key is None):
            raise ValueError("set both access_key_id and secret_access_key, or neither")
        return self


class S3Connection(AwsConnection):
    bucket: BucketName
    """The bucket's name. It must exist."""
    prefix: str = ""
    """What every key begins with, such as `logs/`."""

    @field_validator("prefix")
    @classmethod
    def _from_the_top(cls, prefix: str) -> str:
        return prefix.lstrip("/")

    @property
    def folder(self) -> str:
        """The prefix as a folder: empty, or ending in one slash."""
        return f"{self.prefix.rstrip('/')}/" if self.prefix else ""


def s3_client(connection: AwsConnection) -> "S3Client":
    client: S3Client = aws_client("s3", connection)
    return client


def aws_client(service: Any, connection: AwsConnection) -> Any:
    """Threads may share the client; a forked child needs its own."""
    with needs_extra("s3"):
        import boto3
        from botocore.config import Config
        from botocore.exceptions import BotoCoreError

    def revealed(secret: SecretStr | None) -> str | None:
        return secret.get_secret_value() if secret else None

    settings = Config(
        connect_timeout=10,
        read_timeout=30,
        retries={"mode": "standard", "total_max_attempts": 3},
        max_pool_connections=32,
        s3={"addressing_style": "path" if connection.endpoint else "auto"},
        # Many compatible servers refuse the checksum trailers that boto3 sends by default.
        request_checksum_calculation="when_required" if connection.endpoint else "when_supported",
        response_checksum_validation="when_required",
    )
    try:
        return boto3.Session().client(
            service,
            endpoint_url=connection.endpoint,
            region_name=connection.region,
            aws_access_key_id=revealed(connection.access_key_id),
            aws_secret_access_key=revealed(connection.secret_access_key),
            aws_session_token=revealed(connection.session_token),
            verify=str(connection.ca_file) if connection.ca_file else None,
            config=settings,
        )
    except (BotoCoreError, ValueError) as error:
        raise LogweirError(f"cannot set up the {service.upper()} client: {error}") from None


def put_checked(client: "S3Client", bucket: str, key: str, body: bytes, **options: Any) -> None:
    """With the one checksum that every compatible server takes. A bucket with Object Lock insists on one."""
    checksum = b64encode(md5(body, usedforsecurity=False).digest()).decode()
    client.put_object(Bucket=bucket, Key=key, Body=body, ContentMD5=checksum, **options)
