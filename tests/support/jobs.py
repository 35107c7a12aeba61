"""Jobs for the queue's tests. A worker finds a job by its module's name."""

import os

from services.errors import TooBig


def echo(inputs):
    yield from inputs


def process_id(inputs):
    print("What a job prints is not its output.", flush=True)
    yield b"%d" % os.getpid()


def refuse(inputs):
    raise TooBig("No.")


def die(inputs):
    os._exit(3)


def spin(inputs):
    while True:
        pass
