"""Plain data as YAML that the game's reader takes back exactly."""

import yaml

from game.formats.reading.decoding import escape_odd_spaces


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def represent_text(self, text: str) -> object:
        """Choose a text's quotes.

        Only double quotes can spell out an odd space or a line break, so that a name reads back whole.
        """
        text = text.encode(errors="replace").decode()  # no file can hold half a surrogate pair
        return self.represent_scalar("tag:yaml.org,2002:str", text, None if text.isprintable() else '"')


_Dumper.add_representer(str, _Dumper.represent_text)


def dump(data: object, flow: bool | None = None, default_style: str | None = None) -> str:
    text: str = yaml.dump(
        data,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=flow,
        default_style=default_style,
        width=10**7,
    )
    return escape_odd_spaces(text)
