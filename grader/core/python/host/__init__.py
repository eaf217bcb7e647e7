"""Runs a submitted Python file for the grader, and reports. It judges nothing."""
