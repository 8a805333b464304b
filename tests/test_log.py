import logging

from bot.cli.lifetime import start_log


def test_secrets_are_hidden_even_in_a_traceback(capsys, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    start_log("made.up.token")
    error = ValueError(f"made.up.token postgresql://club:hunter2@db/club {'5eed' * 8} aW50ZXJhY3Rpb246MTIz")
    logging.getLogger("bot").error("It broke", exc_info=error)
    assert capsys.readouterr().err.endswith(
        "ValueError: [hidden] postgresql://[hidden]@db/club [hidden] [hidden]\n"
    )
