"""The addresses that the service gives out, under the prefix at which a proxy shows it."""

_root_path = ""


def set_root_path(root_path: str) -> None:
    """Called once, as a server starts. It is empty, or like `/tales`."""
    global _root_path
    _root_path = root_path


def public_url(path: str) -> str:
    """A route's path, such as `/v1/games`, as a caller must ask for it. Never store the result."""
    return _root_path + path
