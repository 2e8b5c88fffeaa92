"""The simulated user: personas, and the user who needs no model."""
