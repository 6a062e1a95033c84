# shellcheck shell=bash
# Finds or installs what the other scripts need. Source it from the repository's top.
# Programs that need no root go under .tools/.

golangci_version=2.12.2
PATH="$PATH:$PWD/.tools/conda/bin"

have() { command -v "$1" >/dev/null; }

missing() {
  echo "$0: $1" >&2
  exit 2
}

# Fails where there is no apt, or where root would need a password.
from_apt() {
  have apt-get || return
  local as_root=()
  if ((EUID != 0)); then
    have sudo && sudo -n true 2>/dev/null || return
    as_root=(sudo)
  fi
  echo "Installing $*"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

from_conda_forge() {
  have micromamba || return
  local verb=create
  [[ -d .tools/conda/conda-meta ]] && verb=install
  echo "Installing $*"
  micromamba "$verb" --yes --quiet --prefix "$PWD/.tools/conda" --override-channels --channel conda-forge "$@" >/dev/null
}

need_go() {
  have go || missing "install Go $(sed -n 's/^go //p' go.mod) or later: https://go.dev/dl/"
}

need_npm_packages() {
  have npm || missing "install Node.js 20 or later, with npm: https://nodejs.org/"
  if [[ ! site/node_modules/.package-lock.json -nt site/package-lock.json ]]; then
    npm --prefix site ci --no-audit --no-fund
  fi
}

# A test runs the bot of the API's guide.
need_curl_and_jq() {
  have curl || from_apt curl || missing "install curl: https://curl.se/"
  have jq || from_apt jq || from_conda_forge jq || missing "install jq: https://jqlang.org/"
}

need_c_compiler() {
  have "$(go env CC)" || from_apt gcc libc6-dev || missing "install a C compiler, which Go's race detector uses"
}

need_chromium() {
  [[ -n ${CHROMIUM:-} ]] || have chromium || have chromium-browser || have google-chrome || have google-chrome-stable ||
    from_apt chromium chromium-headless-shell fonts-dejavu-core fonts-liberation fonts-noto-cjk ||
    missing "install Chromium (on Debian: sudo apt-get install chromium), or set CHROMIUM to the path of Chromium or Chrome"
}

need_firefox_and_webkit() {
  local packages=()
  have firefox-esr || have firefox || packages+=(firefox-esr)
  have WebKitWebDriver || packages+=(webkit2gtk-driver)
  have xvfb-run || packages+=(xvfb xauth)
  ((${#packages[@]} == 0)) || from_apt "${packages[@]}" || missing "install Debian's ${packages[*]}, or their like"
  have geckodriver || from_conda_forge geckodriver || missing "install geckodriver: https://github.com/mozilla/geckodriver"
}

need_shellcheck() {
  have shellcheck || from_conda_forge shellcheck || from_apt shellcheck ||
    missing "install ShellCheck (on Debian: sudo apt-get install shellcheck)"
}

need_actionlint() {
  have actionlint || from_conda_forge actionlint ||
    missing "install actionlint (go install github.com/rhysd/actionlint/cmd/actionlint@latest)"
}

# Always the pinned version, so that a new linter cannot fail old code.
golangci_lint() {
  local built=".tools/golangci-lint-$golangci_version"
  # A cached finding holds its file's full path, and is excused only if that file can be read.
  # So a cache shared between checkouts fails sound code once one of them is changed or removed.
  local -x GOLANGCI_LINT_CACHE="$PWD/.tools/golangci-lint-cache"
  # conda-forge's build does not know its own version, but its record does.
  if compgen -G ".tools/conda/conda-meta/golangci-lint-$golangci_version-*" >/dev/null ||
    { [[ ! -x $built/golangci-lint ]] && from_conda_forge "golangci-lint=$golangci_version"; }; then
    .tools/conda/bin/golangci-lint "$@"
    return
  fi
  [[ -x $built/golangci-lint ]] ||
    GOBIN="$PWD/$built" go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$golangci_version"
  "$built/golangci-lint" "$@"
}

cfn_lint() {
  if cfn-lint --version >/dev/null 2>&1; then
    cfn-lint "$@"
    return
  fi
  [[ -e .tools/conda/bin/cfn-lint ]] || from_conda_forge cfn-lint || missing "install cfn-lint (pipx install cfn-lint)"
  # The launcher in conda-forge's build is broken; this is its entry point.
  .tools/conda/bin/python -c 'from cfnlint.runner import main; main()' "$@"
}

# Nothing that a script starts can reach an AWS account.
keep_off_aws() {
  unset AWS_PROFILE AWS_SESSION_TOKEN
  export AWS_ACCESS_KEY_ID=test AWS_SECRET_ACCESS_KEY=test AWS_REGION=us-east-1
  export AWS_EC2_METADATA_DISABLED=true AWS_ENDPOINT_URL=http://127.0.0.1:9
}
