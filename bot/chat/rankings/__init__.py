"""Boards, seasons and stats."""
