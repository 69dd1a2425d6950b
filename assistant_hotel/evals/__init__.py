"""Measures the answers. Only `runner` needs the `evals` extra."""
