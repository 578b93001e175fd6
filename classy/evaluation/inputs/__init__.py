"""What an evaluation reads: references, runs and tables of scores."""
