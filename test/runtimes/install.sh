#!/usr/bin/env bash
# Installs what `npm run test:runtimes` drives, on Debian as root. It needs micromamba.
set -euo pipefail
cd "$(dirname "$0")"

npm ci

[ -x .tools/jupyter/bin/jupyter ] ||
  micromamba create --quiet --yes --prefix "$PWD/.tools/jupyter" --channel conda-forge nbconvert nbclient

if ! command -v chromium >/dev/null || ! command -v firefox-esr >/dev/null; then
  apt-get update
  apt-get install --yes --no-install-recommends chromium firefox-esr fonts-dejavu-core
fi
