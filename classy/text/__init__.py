"""Documents to sentences, trimmed forms and terms."""
