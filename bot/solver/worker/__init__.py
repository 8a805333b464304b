"""The process that runs the solver, and its jobs."""
