"""Reads the look-ups and imports the functions that a config names, which loading it does not."""

from logweir.config.model import Config
from logweir.core.errors import ConfigError, LogweirError
from logweir.outputs.own_function import OwnFunction
from logweir.transforms.lookups.lookup import StoredLookup


def check_own_files(config: Config) -> None:
    problems = []
    for name, settings in config.lookups.items():
        lookup = StoredLookup(name, settings, config.data_dir)
        lookup.table()
        if lookup.error:
            problems.append(f"lookups.{name}: {lookup.error}")
    for name, destination in config.destinations.items():
        try:
            if destination.transform:
                OwnFunction(destination.transform, destination.config_folder).load()
        except LogweirError as error:
            problems.append(f"destinations.{name}: {error}")
    if problems:
        raise ConfigError("\n".join(problems))
