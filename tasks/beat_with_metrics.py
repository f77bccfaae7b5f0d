"""Beat as `logweir up` runs it when `[metrics]` is set. Its idle process hosts the server, which spares another.

The server listens before beat joins, so `logweir ready` cannot come first.
"""

import sys
import threading

from logweir.core.errors import LogweirError
from logweir.ops.monitoring.server import MetricsServer
from tasks import run


def main() -> None:
    try:
        from tasks.application import runtime

        if listen := runtime().config.metrics.listen:
            threading.Thread(target=MetricsServer(listen, runtime).serve_forever, name="metrics", daemon=True).start()
    except LogweirError as error:
        sys.exit(f"logweir: {error}")
    run.main()


if __name__ == "__main__":
    main()
