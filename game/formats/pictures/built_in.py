"""The pictures that come with the game."""

from functools import cache

from game.formats.shipped import ASSETS

BACKDROPS = {
    "bay": "stage/bay",
    "town": "stage/town",
    "quay": "quay/quay",
    "carnival": "quay/carnival",
    "lanterns": "quay/lanterns",
    "savanna": "quay/savanna",
}


@cache
def built_in_icons() -> list[str]:
    return sorted(path.stem for path in (ASSETS / "icons").glob("*.svg"))


@cache
def built_in_pictures() -> dict[str, str]:
    """Each name, with its drawing in assets/art."""
    folders = (ASSETS / "art" / name for name in ("covers", "posters", "general", "wood"))
    return {
        path.stem: f"{folder.name}/{path.stem}" for folder in folders for path in sorted(folder.glob("*.svg"))
    } | BACKDROPS
