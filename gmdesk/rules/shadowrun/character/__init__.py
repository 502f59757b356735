"""A runner's choices, what they cost, and the rules that they can break."""
