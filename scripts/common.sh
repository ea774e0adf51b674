# shellcheck shell=bash
# What the scripts share: installing packages and building. All that it says goes to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

say() { echo "${0##*/}: $*" >&2; }

# 3 is the program's own status for a machine that cannot judge.
give_up() {
  say "$@"
  exit 3
}

# install GROUP... installs what is missing of those groups of scripts/packages.txt.
install() {
  local group package missing=() wanted=()
  for group in "$@"; do
    mapfile -t -O "${#wanted[@]}" wanted < <(awk -v group="$group" '$1 == group { for (i = 2; i <= NF; i++) print $i }' \
      "$root/scripts/packages.txt")
  done
  # Elsewhere than on Debian and its kin, the build itself names what it lacks.
  command -v dpkg-query >/dev/null || return 0
  local installed
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null) || true
  for package in "${wanted[@]}"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  # Without Pattern-Only, apt takes an unknown name such as g++-14 for a regular expression, and installs what matches.
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 -o APT::Cmd::Pattern-Only=true)
  if ((EUID != 0)); then
    command -v sudo >/dev/null || give_up "as root, run: apt-get install ${missing[*]}"
    apt=(sudo "${apt[@]}")
  fi
  say "installing ${missing[*]}"
  "${apt[@]}" update >&2 </dev/null || say "could not update the package lists; trying those that are here"
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null </dev/null ||
    give_up "could not install ${missing[*]}"
}

# build PRESET FOLDER TARGET [CMAKE_OPTION...] brings a target up to date, in silence if it already is.
build() {
  local preset=$1 folder=$root/$2 target=$3
  shift 3
  mkdir -p "$folder" || give_up "cannot write to $folder"
  (
    # Two calls at once must not build over each other.
    flock 9
    local log=$folder/build.log fresh=0
    # The cache holds paths, so a checkout that was moved starts again.
    grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" 2>/dev/null &&
      [[ -f $folder/build.ninja ]] || fresh=1
    if ((fresh)); then
      say "building in ${folder#"$root"/}; the first time takes a few minutes"
      rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
    fi
    if ((fresh || $# > 0)); then
      cmake -S "$root" --preset "$preset" "$@" >"$log" 2>&1 || { cat "$log" >&2 && exit 1; }
    fi
    if [[ -t 2 && $fresh == 1 ]]; then
      ninja -C "$folder" -j "$(nproc)" "$target" >&2
    else
      ninja -C "$folder" -j "$(nproc)" "$target" >"$log" 2>&1 || { grep -v '^\[[0-9]' "$log" >&2 && exit 1; }
    fi
  ) 9>"$folder/.lock" </dev/null || give_up "the build failed"
}
