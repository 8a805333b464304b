"""What release 1.0.0 offered, which every later version must offer too.

The files in `1.0.0/` were recorded from that release, and are never edited. When wording or a table
changes, change how these tests read it, not what they expect.
"""
