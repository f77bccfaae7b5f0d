"""Flower's `--conf` file. Any name here that is also an option, such as `logging`, sets that option."""

from logging import ERROR, getLogger
from typing import Any

from logweir.core import logs
from tasks import flower_pages
from tasks.application import runtime

address, port = runtime().config.flower.listen
read_only = True
max_tasks = 2000
purge_offline_workers = 600
tasks_columns = "name,args,result,state,received,runtime,worker,uuid"
# Workers send events from their start, so Flower need not ask each of them to, every five seconds.
enable_events = False

# Set here rather than on the command line, where other users could read it.
if (_credentials := runtime().config.flower.basic_auth) is not None:
    basic_auth = [_credentials.get_secret_value()]


def format_task(task: Any) -> Any:
    """A failed task has its cause where the others have their counts."""
    task.result = task.result or task.exception
    return task


flower_pages.install()
logs.set_up("flower")
# It warns of each question that no worker answers, and Flower often starts before they do.
getLogger("flower.inspector").setLevel(ERROR)
