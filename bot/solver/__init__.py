"""Search, par and the house player. Only the worker process and the command line import numba."""
