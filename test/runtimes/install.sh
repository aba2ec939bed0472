#!/usr/bin/env bash
# Installs what `npm run test:runtimes` drives, on Debian as root. It needs micromamba.
set -euo pipefail
cd "$(dirname "$0")"

npm ci

conda_environment() {
  [ -x ".tools/$1/bin/$2" ] || micromamba create --quiet --yes --prefix "$PWD/.tools/$1" --channel conda-forge "${@:3}"
}
conda_environment node20 node nodejs=20
conda_environment node24 node nodejs=24
conda_environment jupyter jupyter python=3.12 nbconvert nbclient

if ! command -v chromium >/dev/null || ! command -v firefox-esr >/dev/null; then
  apt-get update
  apt-get install --yes --no-install-recommends chromium firefox-esr fonts-dejavu-core
fi
