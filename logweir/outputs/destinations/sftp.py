"""Files on an SFTP server whose host key is known. Exactly once while the files stay where they are put."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import Field

from logweir.config.sftp import SftpConnection
from logweir.outputs.contract import Request, Send
from logweir.outputs.destinations._objects import ObjectDestination


class Config(SftpConnection, ObjectDestination):
    path: str = Field(".", min_length=1)
    """The folder on the server."""

    @contextmanager
    def connect(self) -> Iterator[Send]:
        from logweir.outputs.destinations._sftp import session, upload

        def send(request: Request) -> None:
            for path, content in self.objects(request):
                upload(client, f"{self.path.rstrip('/')}/{path}", content)

        with session(self) as client:
            yield send
