"""The app with every task and signal handler in place."""

import os
import pkgutil
from importlib import import_module
from pathlib import Path

from tasks import lifecycle, reloading, stages
from tasks.application import app

__all__ = ["FLOWER_CONFIG", "app", "lifecycle", "reloading"]

# Flower's own defaults are every interface, no password and control of the workers, however it is started.
FLOWER_CONFIG = Path(__file__).with_name("flower_config.py")
os.environ.setdefault("FLOWER_CONF", str(FLOWER_CONFIG))

for _stage in pkgutil.iter_modules(stages.__path__):
    import_module(f"{stages.__name__}.{_stage.name}")
