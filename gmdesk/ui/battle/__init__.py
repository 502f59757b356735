"""The Battle page."""
