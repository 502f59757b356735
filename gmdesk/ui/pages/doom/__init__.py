"""The page on which doom tracks are set up."""
