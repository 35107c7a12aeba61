"""The story style: people's words under their characters' names, and little else."""
