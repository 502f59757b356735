"""Random encounters, and the tables that they are rolled on."""
