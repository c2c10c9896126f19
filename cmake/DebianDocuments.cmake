# cpack runs this on the staged files: Debian wants a copyright file, a changelog and a compressed man page.
set(share "${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share")
set(documents "${share}/doc/halfplane")

file(WRITE "${documents}/copyright" "\
Halfplane's source code states no copyright holder and no licence.

This program links Qt Charts and libimagequant, which are under the GNU General
Public License, version 3, and whoever distributes it is bound by that licence.
Its text is in /usr/share/common-licenses/GPL-3.
")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${documents}/changelog" "\
halfplane (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * CHANGELOG.md, beside this file, lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")

file(CHMOD "${documents}/copyright" "${documents}/changelog" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9n "${documents}/changelog" "${share}/man/man1/halfplane.1" COMMAND_ERROR_IS_FATAL ANY)
