"""A Green Hour, by Jeeyon Shim."""
