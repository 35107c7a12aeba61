"""The log style: every event of the story in the referee's sentences, with all the working."""
