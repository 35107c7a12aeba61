"""Pieces that many games share. Each folds its own events, and brings its widget and sentences.

A mechanic keeps its part of a game's state in a field of a fixed name, such as `clocks`.
"""
