"""Help with playing: taps, runs, sweeps, autoplay, autocomplete and dead ends."""
