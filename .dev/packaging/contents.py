"""The files beside the code that every wheel and app must carry."""

from pathlib import Path

from game.views.remixing import PAGES

ROOT = Path(__file__).resolve().parents[2]


def lacking_in(folder: Path) -> list[str]:
    """Those of the checkout's assets, boards, tours and guide's pages that are not in `folder`."""
    wanted = [
        *ROOT.glob("assets/**/*.*"),
        *ROOT.glob("boards/**/*.*"),
        *(ROOT / "docs" / "remixing" / one for one in PAGES),
    ]
    names = (file.relative_to(ROOT) for file in wanted)
    return sorted(name.as_posix() for name in names if not (folder / name).exists())
