"""Facts below the sentence: alignment, concepts and units."""
