#!/usr/bin/env bash
# tests/fuzz/run.sh [SECONDS]: builds the fuzzers with sanitizers, and runs both side by side. What they find stays in
# build/fuzz. The seeds are the project's own shaders.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
cmake --preset fuzz >/dev/null
cmake --build build/fuzz --target preprocessor_fuzzer parser_fuzzer

mkdir -p build/fuzz/{seeds,preprocessor,parser}
find tests examples essl/library -name '*.frag' | while read -r pixel; do
  vertex=${pixel%.frag}.vert
  [[ -f $vertex ]] || vertex=essl/library/uv.vert
  { cat "$vertex" && printf '\0' && cat "$pixel"; } >"build/fuzz/seeds/${pixel//\//-}"
done
{
  grep -ohE '\b[A-Za-z_][A-Za-z0-9_]+\b' essl/{builtins,types,preprocessor,advice}.cpp docs/convention.md
  printf '%s\n' '#define ' '#if ' '#endif' '#pragma ' '#include ' '##' '#version 300 es'
} | sort -u | sed 's/.*/"&"/' >build/fuzz/words

cd build/fuzz
for target in preprocessor parser; do
  "bin/${target}_fuzzer" -max_total_time="${1:-1800}" -timeout=20 -max_len=6000 -dict=words -artifact_prefix="$target-" \
    "$target" seeds >"$target.log" 2>&1 &
  jobs+=($!)
done
status=0
for job in "${jobs[@]}"; do wait "$job" || status=1; done
tail -n 2 preprocessor.log parser.log
exit $status
