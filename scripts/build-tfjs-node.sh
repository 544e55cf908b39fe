#!/usr/bin/env bash
# Compiles the native addon of @tensorflow/tfjs-node for `--backend tensorflow`, without the download that its own
# install script makes. Linux x64, after `pnpm install`. Needs micromamba, g++, make and python3.
#
#   scripts/build-tfjs-node.sh [FOLDER]
#
# FOLDER receives libtensorflow and must stay in place, since the addon loads the library from there.
set -euo pipefail

library=$(realpath -m "${1:-${XDG_CACHE_HOME:-$HOME/.cache}/socialrec/libtensorflow}")
cd "$(dirname "$0")/../packages/tensor/node_modules/@tensorflow/tfjs-node"
cd "$(pwd -P)"

addon_works() {
  TF_CPP_MIN_LOG_LEVEL=2 node -e 'process.exit(require(".").add(1, 2).dataSync()[0] === 3 ? 0 : 1)'
}

if ! addon_works 2>/dev/null; then
  # Later releases of libtensorflow need a newer libstdc++ than Debian 12 has.
  if [ ! -e "$library/lib/libtensorflow.so" ]; then
    micromamba create --quiet --yes --prefix "$library" --channel conda-forge 'libtensorflow=2.15.0=cpu*'
  fi
  mkdir -p deps
  for part in include lib; do ln -sfn "$library/$part" "deps/$part"; done

  node_home=$(dirname "$(dirname "$(realpath "$(command -v node)")")")
  npm_home=$(dirname "$(dirname "$(realpath "$(command -v npm)")")")
  node "$npm_home/node_modules/node-gyp/bin/node-gyp.js" rebuild --silent --nodedir="$node_home" \
    --napi_build_version=8 --module_name=tfjs_binding --module_path="$PWD/lib/napi-v8"
  addon_works
fi
echo "The tensorflow back end is ready."
