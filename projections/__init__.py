"""Pure folds of a session's log into what a viewer is shown."""
