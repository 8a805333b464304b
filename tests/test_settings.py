from datetime import time

import pytest

from bot.settings import BadSettings, load_settings


def test_a_windows_env_file_reads_the_same(tmp_path):
    lines = '\ufeffDISCORD_TOKEN="abc"\r\nSAMEDEAL_TIMEZONE=america/new york\r\nSAMEDEAL_ROLLOVER=6:30\r\n'
    (tmp_path / ".env").write_bytes(lines.encode())
    settings = load_settings()
    assert settings.token.get_secret_value() == "abc" and "abc" not in repr(settings)
    assert (settings.timezone, settings.rollover) == ("America/New_York", time(6, 30))


@pytest.mark.parametrize(("name", "value"), [("SAMEDEAL_TIMEZONE", "Mars"), ("SAMEDEAL_ROLLOVER", "25:00")])
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(BadSettings, match=f"{name} must be"):
        load_settings()
