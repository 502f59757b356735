"""The search for the best mission plan, and the child process that runs it."""
