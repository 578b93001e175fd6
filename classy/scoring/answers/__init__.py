"""Where the answer to a question lies, and whether the documents hold one."""
