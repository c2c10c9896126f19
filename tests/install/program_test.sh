#!/usr/bin/env bash
# The installed program works from any prefix, and its desktop files and man page are sound.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/common.sh"

install_and_move program "moved prefix"
halfplane="$folder/moved prefix/bin/halfplane"
share="$folder/moved prefix/share"

"$halfplane" render --lesson dual --language zh --view step -o step.svg
grep -q '</svg>' step.svg || fail "no figure was drawn"
[[ $("$halfplane" lessons --language zh) == *感知机* ]] || fail "the lessons are missing"

man_page=$share/man/man1/halfplane.1
warnings=$(groff -k -man -Tutf8 -ww -z "$man_page" 2>&1)
[[ -z $warnings ]] || fail "$warnings"
manual=$(groff -k -man -Tutf8 -P-cbou "$man_page" | tr -d "<>" | tr -s ' \n' ' ')
for command in "" train render inspect lessons; do
    # Each line of the options' help, in the two halves that the man page sets apart.
    "$halfplane" $command --help --language en | sed -n '/^Options:/,$s/^  *//p' | tr -d '<>' |
        awk -F '  +' '{ print $1; if ($2) print $2 }' >help.txt
    [[ -s help.txt ]] || fail "halfplane $command has no help"
    while read -r words; do
        [[ $manual == *"$words"* ]] || fail "the man page lacks: $words"
    done <help.txt
done

[[ -d $share/applications ]] || exit 0 # macOS has no desktop files
entry=$share/applications/halfplane.desktop
warnings=$(desktop-file-validate "$entry")
[[ -z $warnings ]] || fail "$warnings"
icon=$(sed -n 's/^Icon=//p' "$entry")
[[ -s $share/icons/hicolor/256x256/apps/$icon.png && -s $share/icons/hicolor/scalable/apps/$icon.svg ]] ||
    fail "the icon is missing"

XDG_DATA_DIRS=$share update-mime-database "$share/mime"
for suffix in halfplane halfplane-lesson; do
    type=$(sed -n "s/^\([^#].*\):\*\.$suffix\$/\1/p" "$share/mime/globs")
    grep -q "^MimeType=.*${type:?no type for .$suffix};" "$entry" || fail "the desktop entry does not open $type"
    grep -qF "<mediatype>$type<" "$share"/metainfo/*.metainfo.xml || fail "the AppStream data lacks $type"
done
