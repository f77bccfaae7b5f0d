"""Checks documents against OCSF's published schema."""

from functools import cache

from jsonschema import Draft202012Validator
from ocsf_json_schema import OcsfJsonSchemaEmbedded, get_ocsf_schema

from logweir.outputs.formats.ocsf import OCSF_VERSION


@cache
def _schema():
    published = get_ocsf_schema(version=OCSF_VERSION)
    return OcsfJsonSchemaEmbedded(published), {each["uid"]: name for name, each in published["classes"].items()}


@cache
def _validator(class_uid, *profiles):
    schema, names = _schema()
    rules = schema.get_class_schema(names[class_uid], profiles=list(profiles))
    if names[class_uid] == "patch_state":  # the generator takes the path `device.os.version` for one key
        rules["anyOf"] = [
            {"properties": {"device": {"required": ["os"], "properties": {"os": {"required": ["version"]}}}}}
        ]
    return Draft202012Validator(rules)


def problems(document):
    validator = _validator(document["class_uid"], *document["metadata"].get("profiles", ()))
    return [
        f"{document['class_uid']} {error.json_path}: {error.message[-150:]}"
        for error in validator.iter_errors(document)
    ]
