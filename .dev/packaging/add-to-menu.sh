#!/bin/sh
# Puts Casino Royal into your desktop's menu; --remove takes it out. Run it again after moving this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/casino-royal.desktop
icon=$data/icons/hicolor/512x512/apps/casino-royal.png
file_type=$data/mime/packages/casino-royal.xml

# A desktop without these two programs still gets the menu entry.
tell_the_desktop() {
    update-mime-database "$data/mime" >/dev/null 2>&1 || true
    update-desktop-database "$data/applications" >/dev/null 2>&1 || true
}

if [ "${1-}" = --remove ]; then
    rm -f "$entry" "$icon" "$file_type"
    tell_the_desktop
    echo "Casino Royal is out of the menu. Your saved games are kept."
    exit
fi

mkdir -p "$(dirname "$entry")" "$(dirname "$icon")" "$(dirname "$file_type")"
cat "$here/casino-royal.xml" > "$file_type"
cat "$here/casino-royal.png" > "$icon"
# A desktop entry is unescaped twice: as a string, then as a command.
program=$(printf '%s' "$here/casino-royal" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v -e '^Exec=' -e '^#' "$here/casino-royal.desktop"
    printf 'Exec=env "%s" %%f\n' "$program"
} > "$entry"
tell_the_desktop
echo "Casino Royal is in the menu, under Games, and opens .casino files."
