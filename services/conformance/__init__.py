"""The conformance suite, which every game must pass, and the `Table` on which to test one."""
