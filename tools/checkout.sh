# shellcheck shell=bash disable=SC2034 # the variables are for the scripts that source this file
# Where the checkout is, and who should write in it.

root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")
build=$root/build
cores=$(getconf _NPROCESSORS_ONLN)

# "${as_owner[@]}" COMMAND: root works as the checkout's owner, who must be able to build again
# later. Without Linux's setpriv, or in a checkout that its owner cannot reach, root stays root.
owner=
as_owner=(env)
if [ "$EUID" = 0 ] && [ ! -O "$root" ] && command -v setpriv >/dev/null; then
    owner=$(stat -c %u "$root")
    as_owner=(setpriv --reuid "$owner" --regid "$(stat -c %g "$root")" --clear-groups
        env -u TMPDIR "HOME=$(getent passwd "$owner" | cut -d: -f6 || true)")
    "${as_owner[@]}" test -w "$root" 2>/dev/null || owner='' as_owner=(env)
fi
