"""The Crafting tab."""
