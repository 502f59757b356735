"""What happens between runs: careers, pay, projects and Shadowville."""
