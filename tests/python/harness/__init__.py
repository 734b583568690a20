"""Fixtures that deploy Nightdesk to an AWS emulator and act on it as its users do."""
