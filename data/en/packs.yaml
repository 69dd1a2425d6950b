bundled: bundled
too_many: "There are {hotels} hotels, and at most {limit} are read from an MCP server. Run this where the database is."
check:
  warning: "Warning: {problem}"
  passed: "Pack {pack}: ready to use. Warnings: {warnings}."
  failed: "Pack {pack}: can't be used. Errors: {errors}. Warnings: {warnings}."
diff:
  working: Comparing…
  title: "From pack {before} to pack {after}, on the data of {as_of}:"
  same: "No threshold differs between pack {before} and pack {after}."
  together: All together
  moved: "Hotels that move: {moved} of {hotels}"
  kinds:
    newly_firing: a check newly fires
    clearing: a check clears
    losing_data: a check can no longer be judged
    gaining_data: a check can now be judged
    caveats_changing: caveats change
    benchmarks_changing: gain or lose a destination benchmark
    levers_changing: levers change
