#!/usr/bin/env bash
# Every linter, on all of the code. `./dev lint` installs them, builds what they read, and calls this.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

sources() { find essl core desktop web tests examples bench -name node_modules -prune -o -name "$1" -print | sort; }
web_only='^(web/|bench/scenes/|core/app/browser/)'

echo "clang-format"
{ sources '*.cpp' && sources '*.hpp'; } | xargs clang-format --dry-run --Werror

echo "tsc and ESLint"
node node_modules/typescript/bin/tsc --strict
node node_modules/eslint/bin/eslint.js --max-warnings 0 .

# The system's clang cannot read Emscripten's C++ library, so web files get the host's, with Emscripten's own headers.
echo "clang-tidy"
headers=build/desktop/host_headers
sources '*.cpp' | grep -E "$web_only" | xargs -P "$(nproc)" -I{} clang-tidy --quiet {} -- -std=c++20 -I. -Icore/include \
  -Iessl/include -isystem $headers/sepia_glm -isystem $headers/sepia_json -isystem build/desktop/glad/include \
  -idirafter "$EMSCRIPTEN/cache/sysroot/include" -Wno-ignored-attributes -Wno-unknown-attributes 2> >(grep -v 'warnings generated' >&2)
sources '*.cpp' | grep -vE "$web_only" | xargs -P "$(nproc)" -n 1 clang-tidy --quiet -p build/desktop \
  --extra-arg=-Wno-unknown-warning-option 2> >(grep -v 'warnings generated' >&2)
