"""Elasticsearch takes the same keys as OpenSearch."""

from logweir.outputs.destinations.opensearch import Config

__all__ = ["Config"]
