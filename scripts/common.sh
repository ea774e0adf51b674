# shellcheck shell=bash
# What the scripts share: installing packages, building, and running steps. All that it says goes to stderr.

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

# is_offered PACKAGE tells whether this system has the package or can install it.
is_offered() { apt-cache pkgnames "$1" 2>/dev/null | grep -xF "$1" >/dev/null; }

# Version 22 does not search the libraries' headers for findings that it would not show, which halves its time.
tidy_version() { if command -v clang-tidy-22 >/dev/null || is_offered clang-tidy-22; then echo 22; else echo 19; fi; }

install_all() { install run test languages clang coverage bench browser slurm package lint "tidy-$(tidy_version)"; }

gcc14=$root/build/gcc14

# install_gcc14 puts a gcc and a g++ of version 14 in $gcc14/bin: the system's where it offers them, or conda-forge's.
install_gcc14() {
  local tool form machine
  machine=$(uname -m)
  if command -v g++-14 >/dev/null || is_offered g++-14; then
    install newer
    form=$(dirname "$(command -v g++-14)")/TOOL-14
    mkdir -p "$gcc14/bin"
  else
    form=$machine-conda-linux-gnu-TOOL
    if [[ ! -x $gcc14/bin/${form/TOOL/g++} ]]; then
      command -v micromamba >/dev/null ||
        give_up "this system has no package g++-14, and no micromamba to get one from conda-forge; install either"
      say "installing gcc 14 from conda-forge in ${gcc14#"$root"/}"
      micromamba create -q -y -p "$gcc14" --override-channels -c conda-forge "gxx_impl_linux-${machine#x86_}=14" >&2 ||
        give_up "could not install gcc 14"
    fi
  fi
  for tool in gcc g++; do ln -sfn "${form/TOOL/$tool}" "$gcc14/bin/$tool"; done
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

failed_steps=()

# step COMMAND... runs a check and says how long it took. A failure is kept for `finish`, so that the rest still run.
step() {
  local start=$SECONDS
  "$@" || failed_steps+=("$*")
  say "$* took $((SECONDS - start)) s"
}

finish() {
  if ((${#failed_steps[@]} > 0)); then
    say "failed: ${failed_steps[*]}"
    exit 1
  fi
  say "all passed in $SECONDS s"
}
