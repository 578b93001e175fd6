"""classy as a stage of other libraries' pipelines. Each module needs its extra."""
