from services.conformance.table import Table

__all__ = ["Table"]
