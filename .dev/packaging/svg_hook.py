"""Runs before the packaged app starts. A bundle has no Python for the SVG worker, so it is that itself."""

import sys

if sys.argv[1:2] == ["--draw-svg"]:
    from game.formats.pictures.svg_worker import draw

    sys.exit(draw(*sys.argv[2:]))
