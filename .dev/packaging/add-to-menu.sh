#!/bin/sh
# Puts Casino Royal into your desktop's menu; --remove takes it out. Run it again after moving this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/casino-royal.desktop
icon=$data/icons/hicolor/512x512/apps/casino-royal.png

if [ "${1-}" = --remove ]; then
    rm -f "$entry" "$icon"
    echo "Casino Royal is out of the menu. Your saved games are kept."
    exit
fi

mkdir -p "$(dirname "$entry")" "$(dirname "$icon")"
cat "$here/casino-royal.png" > "$icon"
# A desktop entry is unescaped twice: as a string, then as a command.
program=$(printf '%s' "$here/casino-royal" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v -e '^Exec=' -e '^#' "$here/casino-royal.desktop"
    printf 'Exec=env "%s"\n' "$program"
} > "$entry"
echo "Casino Royal is in the menu, under Games."
