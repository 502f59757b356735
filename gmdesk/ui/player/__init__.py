"""The second screen. It is given the public view and nothing else."""
