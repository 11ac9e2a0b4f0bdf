#!/usr/bin/env bash
# Every linter, on all of the code. `./dev lint` installs them, builds what they read, and calls this.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

sources() { find essl core desktop web tests examples bench tools -name node_modules -prune -o -name "$1" -print | sort; }
web_only='^(web/|bench/scenes/|core/app/browser/)'

echo "clang-format"
{ sources '*.cpp' && sources '*.hpp'; } | xargs clang-format --dry-run --Werror

echo "tsc and ESLint"
node node_modules/typescript/bin/tsc --strict
node node_modules/eslint/bin/eslint.js --max-warnings 0 .

# Version 19 is the first in Debian 12 that can read Emscripten's C++ library.
echo "clang-tidy"
tidy() { xargs -P "$(nproc)" -n 1 clang-tidy-19 --quiet --extra-arg=-w "$@" 2> >(grep -v 'warnings\? generated' >&2); }
sysroot=$EMSCRIPTEN/cache/sysroot
sources '*.cpp' | grep -E "$web_only" | tidy -p build/web --extra-arg=--target=wasm32-unknown-emscripten \
  --extra-arg=--sysroot="$sysroot" --extra-arg=-isystem"$sysroot/include/compat"
sources '*.cpp' | grep -vE "$web_only" | tidy -p build/desktop
