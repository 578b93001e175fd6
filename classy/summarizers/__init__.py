"""The methods: an analysis and a request in, a summary out."""
