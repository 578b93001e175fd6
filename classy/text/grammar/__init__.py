"""What the other stages need to know of verbs, attribution and reference."""
