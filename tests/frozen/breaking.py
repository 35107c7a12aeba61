"""Finds the changes to an OpenAPI document that would break a client written against it."""

_CEILINGS = ("maximum", "maxLength", "maxItems")
_FLOORS = ("minimum", "minLength", "minItems")


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new, self.seen = old, new, set()

    def operations(self):
        for name in (
            self.old["components"]["schemas"].keys() - self.new["components"]["schemas"].keys()
        ):
            yield f"schema {name} is gone"
        for path, methods in self.old["paths"].items():
            for method, old in methods.items():
                new = self.new["paths"].get(path, {}).get(method)
                if new is None or new["operationId"] != old["operationId"]:
                    yield f"{old['operationId']} is gone"
                else:
                    yield from self.request(old, new, old["operationId"])
                    yield from self.responses(
                        old["responses"], new["responses"], old["operationId"]
                    )

    def request(self, old, new, where):
        if {} in (old["security"] or [{}]) and {} not in (new["security"] or [{}]):
            yield f"{where} now needs a token"
        was, now = ({each["name"]: each for each in side["parameters"]} for side in (old, new))
        for name in was.keys() - now.keys():
            yield f"{where}: parameter {name} is gone"
        for name, parameter in now.items():
            if parameter.get("required") and not was.get(name, {}).get("required"):
                yield f"{where}: parameter {name} is now required"
            elif name in was:
                yield from self.schema(
                    was[name]["schema"], parameter["schema"], f"{where}.{name}", sent=True
                )
        if "requestBody" in old:
            yield from self.content(
                old["requestBody"], new.get("requestBody", {}), where, sent=True
            )

    def responses(self, old, new, where):
        for status, response in old.items():
            if status not in new:
                yield f"{where}: status {status} is gone"
            else:
                yield from self.content(
                    _resolve(self.old, response), _resolve(self.new, new[status]), where, sent=False
                )

    def content(self, old, new, where, sent):
        for media, body in old.get("content", {}).items():
            if media not in new.get("content", {}):
                yield f"{where}: {media} is gone"
            else:
                yield from self.schema(
                    body.get("schema", {}), new["content"][media].get("schema", {}), where, sent
                )

    def schema(self, old, new, where, sent):
        """What a client sends must still be accepted, and what it reads must still be there."""
        if "$ref" in old:
            if (old["$ref"], new.get("$ref"), sent) in self.seen:
                return
            self.seen.add((old["$ref"], new.get("$ref"), sent))
        was, now = _alternatives(old), _alternatives(new)
        for kind in was.keys() - now.keys():
            yield f"{where}: {kind} is gone"
        if not sent and "any" not in was:
            # A reply may gain a kind of event or widget, but no field may change its type.
            for kind in now.keys() - was.keys():
                if not kind.startswith("#"):
                    yield f"{where}: may now be {kind}"
        for kind in was.keys() & now.keys():
            yield from self.shape(
                _resolve(self.old, was[kind]), _resolve(self.new, now[kind]), where, sent
            )

    def shape(self, old, new, where, sent):
        if "oneOf" in old:
            yield from self.schema(old, new, where, sent)
        for value in old.get("enum", []):
            if value not in new.get("enum", [value]):
                yield f"{where}: {value!r} is gone"
        for name, field in old.get("properties", {}).items():
            if name not in new.get("properties", {}):
                yield f"{where}.{name} is gone"
            else:
                yield from self.schema(field, new["properties"][name], f"{where}.{name}", sent)
        for inner in ("items", "additionalProperties"):
            if isinstance(old.get(inner), dict) and isinstance(new.get(inner), dict):
                yield from self.schema(old[inner], new[inner], f"{where}[]", sent)
        was, now = set(old.get("required", [])), set(new.get("required", []))
        for name in now - was if sent else was - now:
            yield f"{where}.{name} is {'now' if sent else 'no longer'} required"
        if sent:
            tighter = [
                key for key in _CEILINGS if key in new and new[key] < old.get(key, float("inf"))
            ]
            tighter += [
                key for key in _FLOORS if key in new and new[key] > old.get(key, -float("inf"))
            ]
            tighter += ["pattern"] * ("pattern" in new and new["pattern"] != old.get("pattern"))
            tighter += ["enum"] * ("enum" in new and "enum" not in old)
            yield from (f"{where}: {key} is tighter" for key in tighter)


def _resolve(document, node):
    if "$ref" not in node:
        return node
    _, _, section, name = node["$ref"].split("/")
    return document["components"][section][name]


def _alternatives(schema):
    members = schema.get("anyOf") or schema.get("oneOf")
    if members is None:
        return {schema.get("$ref") or schema.get("type", "any"): schema}
    return {kind: each for member in members for kind, each in _alternatives(member).items()}


def breaking_changes(old, new):
    return sorted(_Comparison(old, new).operations())
