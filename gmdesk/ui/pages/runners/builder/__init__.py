"""The tab on which a runner is made, step by step."""
