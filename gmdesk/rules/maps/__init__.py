"""Maps: their districts and scenery, Defcon levels, routes, and the town generator."""
