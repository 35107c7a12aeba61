"""Content that is the same for every caller, so that it is hashed and compressed only once."""

import gzip
from hashlib import sha256

from api.rest import etags
from api.rest.compression import SMALLEST_BYTES, accepts_gzip, is_compressible
from api.rest.inputs import AnyRequest
from api.rest.replies import Reply


class Static:
    """Making one may take a while, so do it off the event loop."""

    def __init__(self, content: bytes, media_type: str, policy: str | None = None) -> None:
        self._content, self._media_type = content, media_type
        self._digest = sha256(content).hexdigest()[:32]
        self._headers = {"Cache-Control": "no-cache"}
        if policy:
            self._headers["Content-Security-Policy"] = policy
        is_worth_it = is_compressible(media_type.encode()) and len(content) >= SMALLEST_BYTES
        self._gzipped = gzip.compress(content, 6, mtime=0) if is_worth_it else None

    def reply(self, request: AnyRequest) -> Reply:
        gzipped = self._gzipped if accepts_gzip(request.scope) else None
        tag = f'"{self._digest}-gzip"' if gzipped else f'"{self._digest}"'
        headers = {**self._headers, "ETag": tag}
        if etags.is_unchanged(request, f'"{self._digest}"'):
            return Reply(b"", self._media_type, 304, headers)
        if gzipped:
            headers["Content-Encoding"] = "gzip"
        return Reply(gzipped or self._content, self._media_type, headers=headers)
