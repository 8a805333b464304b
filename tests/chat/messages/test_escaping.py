import pytest

from bot.chat.messages.escaping import name_text, plain, seed_text


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("8♠ can't go on 9♥: try 3-7.", "8♠ can't go on 9♥: try 3-7."),
        ("**a** ||b||", r"\*\*a\*\* \|\|b\|\|"),
        ("@here", "@\u200bhere"),
        ("<@&1>", "\\<@\u200b&1\\>"),
        ("https://a.example", "https:\u200b//a.\u200bexample"),
        ("# a\n- b", r"\# a - b"),
        ("-# small", r"\-\# small"),
        ("a\u202eb\x00", "ab"),
    ],
)
def test_text_loses_its_powers_and_keeps_its_look(typed, shown):
    assert plain(typed) == shown


def test_a_seed_is_shown_as_code_only_where_it_cannot_break_out():
    assert seed_text("café 日本") == "`café 日本`"
    assert seed_text("a`b") == "“a\\`b”"


def test_a_long_name_is_cut_between_escapes():
    assert name_text("*" * 32) == r"\*" * 24 + "…"
