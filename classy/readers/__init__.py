"""Files to documents and tasks, a module per format."""
