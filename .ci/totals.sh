# Counts what passed and what failed over all the steps of a script. Source it.

passed=0 failed=0 failed_steps=()

# Runs a command, shows its output, and adds up Vitest's summaries and the ✔ and ✖ of apps/checks.
# A step with no tests of its own, such as the linter, counts as one. So does a failure outside any test.
step() {
  local log status=0 step_passed step_failed
  log=$(mktemp)
  "$@" 2>&1 | tee "$log" || status=$?
  read -r step_passed step_failed < <(
    sed 's/\x1b\[[0-9;]*m//g' "$log" | awk '
      /^✔ / { passed++ }
      /^✖ / { failed++ }
      /^([^ ]+: )? +Tests  [0-9]/ {
        for (i = 2; i <= NF; i++) {
          if ($i == "passed") passed += $(i - 1)
          if ($i == "failed") failed += $(i - 1)
        }
      }
      END { print passed + 0, failed + 0 }'
  )
  rm "$log"
  if ((status != 0 && step_failed == 0)); then step_failed=1; fi
  if ((step_passed + step_failed == 0)); then step_passed=1; fi
  if ((step_failed > 0)); then failed_steps+=("$*"); fi
  passed=$((passed + step_passed)) failed=$((failed + step_failed))
}

# For the EXIT trap, which passes on the script's status.
exit_with_totals() {
  if (($1 != 0 && failed == 0)); then failed=1; fi
  echo
  for name in "${failed_steps[@]}"; do echo "Failed: $name"; done
  echo "$passed passed, $failed failed"
  exit $((failed > 0))
}
