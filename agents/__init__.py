"""Who plays the roles: scripted users, baseline assistants, and models."""
