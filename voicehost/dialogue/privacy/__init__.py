"""How secrets reach their owners and nobody else."""
