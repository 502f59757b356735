"""The figures that are worked out from a runner, and the sheet that shows them."""
