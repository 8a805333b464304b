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


@pytest.mark.parametrize("name", [*"\u200b\u3164\uffa0\u2800\u200d\u115f\ufe0f", "\u3164 \u200d\u200c"])
def test_a_blank_name_gets_a_stand_in(name):
    assert name_text(name) == "?"


@pytest.mark.parametrize("name", ["👩\u200d💻", "❤\ufe0f\u200d🔥", "1\ufe0f\u20e3", "क्\u200dष"])
def test_joiners_stay_where_they_show(name):
    assert name_text(name) == name


def test_a_long_name_keeps_its_tag():
    assert name_text("*" * 32 + " #1234") == r"\*" * 20 + r"… \#1234"
