# shellcheck shell=bash
# Finds or installs what the other scripts need. Source it from the repository's top.
# Programs that need no root go under .tools/. With PYRAMID_INSTALL=no nothing is installed.

golangci_version=2.12.2
PATH="$PATH:$PWD/.tools/conda/bin"

have() { command -v "$1" >/dev/null; }

missing() {
  echo "$0: $1" >&2
  exit 2
}

is_here() {
  case $1 in
  npm-packages) [[ site/node_modules/.package-lock.json -nt site/package-lock.json ]] ;;
  c-compiler) have "$(go env CC)" ;;
  chromium) [[ ${CHROMIUM:-} ]] || have chromium || have chromium-browser || have google-chrome || have google-chrome-stable ;;
  firefox) have firefox-esr || have firefox ;;
  webkit) have WebKitWebDriver && have xvfb-run ;;
  # Always the pinned version, so that a new linter cannot fail old code. conda-forge's
  # build does not know its own version, but its record does.
  golangci-lint) compgen -G ".tools/conda/conda-meta/golangci-lint-$golangci_version-*" >/dev/null ||
    golangci-lint version --short 2>/dev/null | grep -qx "$golangci_version" ;;
  cfn-lint) [[ -e .tools/conda/bin/cfn-lint ]] || cfn-lint --version >/dev/null 2>&1 ;;
  *) have "$1" ;;
  esac
}

# Prints a tool's conda-forge package, its Debian packages and how else to get it, between bars.
sources_of() {
  case $1 in
  go) echo "||Go $(sed -n 's/^go //p' go.mod) or later, from https://go.dev/dl/" ;;
  npm) echo "||Node.js 20 or later, with npm, from https://nodejs.org/" ;;
  c-compiler) echo "|gcc libc6-dev|a C compiler, which Go's race detector uses" ;;
  chromium) echo "|chromium chromium-headless-shell fonts-dejavu-core fonts-liberation fonts-noto-cjk|Chromium or Chrome; CHROMIUM can give its path" ;;
  firefox) echo "|firefox-esr|Firefox" ;;
  webkit) echo "|webkit2gtk-driver xvfb xauth|WebKitWebDriver and xvfb-run" ;;
  golangci-lint) echo "golangci-lint=$golangci_version||golangci-lint $golangci_version, from https://golangci-lint.run/" ;;
  buildah) echo "buildah netavark|buildah|buildah" ;;
  curl | jq | shellcheck) echo "$1|$1|$1" ;;
  *) echo "$1||$1" ;;
  esac
}

# apt is used only where root needs no password.
can_use_apt() { have apt-get && { ((EUID == 0)) || sudo -n true 2>/dev/null; }; }

# need TOOL... installs those that are missing. It says so first, and on a terminal it asks.
need() {
  local tool conda debian words from_conda="" from_apt="" from_npm="" by_hand="" plan=()
  for tool; do
    is_here "$tool" && continue
    IFS='|' read -r conda debian words <<<"$(sources_of "$tool")"
    if [[ $tool == npm-packages ]]; then
      from_npm=yes
    elif [[ $conda ]] && have micromamba; then
      from_conda+=" $conda"
    elif [[ $debian ]] && can_use_apt; then
      from_apt+=" $debian"
    else
      by_hand+=$'\n'"  $words"
    fi
  done
  [[ ! $by_hand ]] || missing "please install:$by_hand"

  [[ ! $from_npm ]] || plan+=("with npm, into site/node_modules: the packages in site/package.json")
  [[ ! $from_conda ]] || plan+=("from conda-forge, into .tools:$from_conda")
  [[ ! $from_apt ]] || plan+=("with apt, as root, for the whole machine:$from_apt")
  ((${#plan[@]})) || return 0
  agree_to "${plan[@]}"

  [[ ! $from_npm ]] || npm --prefix site ci --no-audit --no-fund
  # shellcheck disable=SC2086 # Each is a list of words.
  [[ ! $from_conda ]] || install_from_conda_forge $from_conda
  # shellcheck disable=SC2086
  [[ ! $from_apt ]] || install_from_apt $from_apt
}

agree_to() {
  local list answer
  list=$(printf '\n  %s' "$@")
  [[ ${PYRAMID_INSTALL:-} != no ]] || missing "nothing was installed. To go on, it needs:$list"
  echo "This will install:$list"
  [[ -t 0 && ! ${CI:-} ]] || return 0
  read -r -p "Go on? [Y/n] " answer
  [[ ${answer:-y} == [Yy]* ]] || missing "nothing was installed"
}

install_from_apt() {
  local as_root=(env)
  ((EUID == 0)) || as_root=(sudo env)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

install_from_conda_forge() {
  local verb=create
  [[ -d .tools/conda/conda-meta ]] && verb=install
  micromamba "$verb" --yes --quiet --prefix "$PWD/.tools/conda" --override-channels --channel conda-forge "$@" >/dev/null
}

# Nothing that a script starts can reach an AWS account.
keep_off_aws() {
  unset AWS_PROFILE AWS_SESSION_TOKEN
  export AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test AWS_REGION=us-east-1
  export AWS_EC2_METADATA_DISABLED=true AWS_ENDPOINT_URL=http://127.0.0.1:9
}
