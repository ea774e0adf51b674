"""Measures the verdicts of `gabarito check` on mutants. docs/contributor/testing.md has the method."""
