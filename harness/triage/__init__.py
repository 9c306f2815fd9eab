"""Findings, shrinking and repro scripts."""
