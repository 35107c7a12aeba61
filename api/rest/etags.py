"""Reading `If-None-Match` and `If-Match`, whose tags a compressing proxy may have changed."""

import re

from api.rest.inputs import AnyRequest, header

# nginx makes a tag weak, and Apache and Caddy add the coding's name. It is still the same version.
_TAG = re.compile(r'"([^"]*?)(?:--?(?:gzip|br|zstd|deflate))?"')


def is_unchanged(request: AnyRequest, tag: str) -> bool:
    """Whether the caller already holds what has this `ETag`, which is given with its quotes."""
    held = header(request, b"if-none-match")
    return held is not None and (held == "*" or tag.strip('"') in _TAG.findall(held))


def expected_versions(request: AnyRequest) -> set[int] | None:
    """The versions that `If-Match` names, or None if any will do."""
    tags = header(request, b"if-match")
    if tags is None or tags == "*":
        return None
    return {int(tag) for tag in _TAG.findall(tags) if re.fullmatch("[0-9]{1,15}", tag)}
