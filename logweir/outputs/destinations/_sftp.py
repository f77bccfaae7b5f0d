"""The SFTP client."""

import io
import logging
import posixpath
from collections.abc import Iterator
from contextlib import contextmanager

from logweir.config.sftp import SftpConnection
from logweir.core.errors import RemoteError
from logweir.core.extras import needs_extra

with needs_extra("sftp"):
    import paramiko
    from paramiko.hostkeys import HostKeyEntry, InvalidHostKey

# Failures reach `status`; the client would add a traceback for each.
logging.getLogger("paramiko").setLevel(logging.CRITICAL)


@contextmanager
def session(config: SftpConnection) -> Iterator[paramiko.SFTPClient]:
    server = f"SFTP at {config.host}:{config.port}"
    with paramiko.SSHClient() as ssh:  # it refuses any host whose key it was not given
        try:
            _trust(ssh, config)
            ssh.connect(
                config.host,
                config.port,
                config.username,
                config.password.get_secret_value() if config.password else None,
                key_filename=str(config.key_file) if config.key_file else None,
                allow_agent=False,
                look_for_keys=False,
                timeout=config.timeout,
                banner_timeout=config.timeout,
                auth_timeout=config.timeout,
                channel_timeout=config.timeout,
            )
            client = ssh.open_sftp()
        except paramiko.BadHostKeyException as error:
            raise RemoteError(f"{server} has another host key ({error.key.fingerprint}); nothing is sent") from None
        except paramiko.AuthenticationException:
            raise RemoteError(f"{server} refused the login; check username, and password or key_file") from None
        except (paramiko.SSHException, InvalidHostKey, OSError, EOFError) as error:
            raise RemoteError(f"{server}: {error or 'the connection was closed'}") from None
        if channel := client.get_channel():
            channel.settimeout(config.timeout)
        yield client


def _trust(ssh: paramiko.SSHClient, config: SftpConnection) -> None:
    if config.host_key is None:
        ssh.load_system_host_keys(str(config.known_hosts))
        return
    name = config.host if config.port == 22 else f"[{config.host}]:{config.port}"
    entry = HostKeyEntry.from_line(" ".join([name, *config.host_key.split()]))
    if entry is None or entry.key is None:
        raise RemoteError("host_key is not a public key of a kind that is supported")
    ssh.get_host_keys().add(name, entry.key.get_name(), entry.key)


def upload(client: paramiko.SFTPClient, path: str, content: bytes) -> None:
    """The file appears whole or not at all."""
    folder, name = posixpath.split(path)
    try:
        if not _exists(client, path):
            _make_folder(client, folder)
            draft = posixpath.join(folder, f".{name}.part")
            client.putfo(io.BytesIO(content), draft)
            client.rename(draft, path)
    except (paramiko.SSHException, OSError, EOFError) as error:
        raise RemoteError(f"cannot write to the SFTP server: {str(error) or type(error).__name__}") from None


def _exists(client: paramiko.SFTPClient, path: str) -> bool:
    try:
        client.stat(path)
    except FileNotFoundError:
        return False
    return True


def _make_folder(client: paramiko.SFTPClient, folder: str) -> None:
    if folder.strip("/") and not _exists(client, folder):
        _make_folder(client, posixpath.dirname(folder))
        client.mkdir(folder)
