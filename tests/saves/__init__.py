"""Files as each format has them. A released format's folder was written by that release."""
