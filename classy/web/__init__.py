"""The local web app, and `summarize` over HTTP. It needs the extra `web`."""
