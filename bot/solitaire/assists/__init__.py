"""Help with playing: taps, runs, sweeps, autoplay, autocomplete, dead ends and deadlocks."""
