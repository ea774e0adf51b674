"""Measures the verdicts of `gabarito check` on mutants. docs/verdict-benchmark.md has the method."""
