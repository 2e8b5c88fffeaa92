"""Scenarios: the file format, loading, grading, and the benchmark's own files."""
