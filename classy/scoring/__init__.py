"""What terms and sentences are worth."""
