"""The Shadowville tab."""
