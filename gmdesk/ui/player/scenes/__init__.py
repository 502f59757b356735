"""The painter of each scene."""
