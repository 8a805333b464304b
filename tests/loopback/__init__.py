"""The real `samedeal` process, and a small stand-in for Discord on loopback for it to talk to."""
