"""Scenes, kept in a state's `scene` (the open one) and `scenes` (how many have been framed)."""

from collections.abc import Iterable
from typing import Any, Protocol, TypeVar

from domain.core import Beat, Event, Play, Text, Value, everyone, saying, who
from domain.mechanics._field import changed


class Scene(Value, frozen=True):
    """The scene being played."""

    number: int
    framer: int
    title: Text
    cast: tuple[int, ...]
    text: Text | None


class HasScenes(Protocol):
    @property
    def scene(self) -> Scene | None: ...
    @property
    def scenes(self) -> int: ...


S = TypeVar("S", bound=HasScenes)


class SceneFramed(Event[Any], frozen=True):
    """A scene opened, and with it a chapter of the recap."""

    scene: Scene

    beat = Beat.CHAPTER

    @property
    def heading(self) -> Text:
        return self.scene.title

    def apply(self, state: S) -> S:
        return changed(state, scene=self.scene, scenes=self.scene.number)

    def tell(self) -> Text:
        scene = self.scene
        if scene.cast in ((), (scene.framer,)):
            return saying(f"{who(scene.framer)} sets the scene", scene.text)
        return saying(f"A scene with {everyone(scene.cast)}", scene.text)


class SceneCut(Event[Any], frozen=True):
    """The open scene ended."""

    number: int

    beat = Beat.BOOKKEEPING

    def apply(self, state: S) -> S:
        return changed(state, scene=None)

    def tell(self) -> Text:
        return f"Scene {self.number} is cut."


def frame(
    play: Play[HasScenes], text: Text | None, cast: Iterable[int] = (), *, title: Text | None = None
) -> None:
    """The sender opens a scene, which cuts any scene before it."""
    cut(play)
    number = play.state.scenes + 1
    scene = Scene(number, play.seat, title or f"Scene {number}", tuple(sorted(cast)), text)
    play.emit(SceneFramed(scene))


def cut(play: Play[HasScenes]) -> None:
    if play.state.scene:
        play.emit(SceneCut(play.state.scene.number))
