"""Reading the data folder and the saved characters of Chummer5a."""
