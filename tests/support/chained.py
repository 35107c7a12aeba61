from services.conformance.chained import ChainedSandbox

__all__ = ["ChainedSandbox"]
