"""Blocks that only staff see."""
