"""Runs user code: attempts, their clock and context, and what they may read and write."""
