"""What the training of both games shares: the optimiser, and runs that can be resumed."""
