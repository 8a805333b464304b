"""Help with playing: taps, runs, sweeps, autoplay, autocomplete, known wins, dead ends and deadlocks."""
