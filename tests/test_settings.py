from datetime import UTC, datetime, time

import pytest

from bot.app import create_bot
from bot.cli.demo.page import page_zone
from bot.cli.running import wants_demo
from bot.settings import BadSettings, load_settings, read_settings
from tests.loopback.process import samedeal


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


@pytest.mark.parametrize(
    ("typed", "hour"),
    [
        ('"America/New_York"', "22:00"),
        ("'Australia/Brisbane'", "08:00"),
        ("Paris", "16:00"),
        ("New York", "22:00"),
        ("EST", "22:00"),
        ("PST", "01:00"),
        ("UTC+2", "16:00"),
        ("UTC+5:30", "12:30"),
    ],
)
async def test_the_hosts_zone_is_read_as_a_servers_is(monkeypatch, typed, hour):
    monkeypatch.setenv("SAMEDEAL_TIMEZONE", typed)
    club = create_bot().club
    await club.open()
    zone = await club.servers.zone(1)
    await club.close()
    assert f"{datetime(2027, 7, 20, 18, tzinfo=zone).astimezone(UTC):%H:%M}" == hour


@pytest.mark.parametrize(
    ("typed", "advice"), [("Factory", "like"), ("localtime", "like"), ("IST", "Kolkata")]
)
def test_a_zone_that_is_not_one_place_is_refused(monkeypatch, typed, advice):
    monkeypatch.setenv("SAMEDEAL_TIMEZONE", typed)
    with pytest.raises(BadSettings, match=f"SAMEDEAL_TIMEZONE .*{advice}"):
        load_settings()


@pytest.mark.parametrize(
    ("zone", "shown"), [("Europe/Paris",) * 2, ("UTC+02:00", "Etc/GMT-2"), ("UTC+05:30", "Asia/Calcutta")]
)
def test_the_demos_page_gets_a_zone_that_browsers_know(zone, shown):
    assert page_zone(zone, datetime(2027, 7, 20, tzinfo=UTC)) == shown


def test_quotes_that_the_environment_passes_on_are_dropped(monkeypatch):
    quoted = {"DATABASE": '"/data/club.db"', "ROLLOVER": '"18:00"', "HEALTH_PORT": "'8080'", "SHARDS": '""'}
    for name, value in quoted.items():
        monkeypatch.setenv(f"SAMEDEAL_{name}", value)
    settings = load_settings()
    assert (settings.database, settings.rollover) == ("/data/club.db", time(18))
    assert (settings.health_port, settings.shards) == (8080, None)


@pytest.mark.parametrize(
    ("written", "told"),
    [
        (b"# mine\n" + "DISCORD_TOKEN=s3cret\r\n".encode("utf-16-le"), "Lines 2, "),
        ("DISCORD_TOKEN=s3cret".encode("utf-16-le"), "Line 1 "),
        (b'# mine\r\n\r\n"DISCORD_TOKEN=s3cret"', "Line 3 "),
        (b"'DISCORD_TOKEN=s3cret'", "Line 1 "),
        (b'$env:DISCORD_TOKEN="s3cret"', "Line 1 "),
        (b"set DISCORD_TOKEN=s3cret", "Line 1 "),
        (b"DISCORD_TOKEN: s3cret", "Line 1 "),
        (b"s3cret", "Line 1 "),
        (b"DISCORD_TOKEN=s3cret\nDISCORD_TOKEN=", "line 2 sets DISCORD_TOKEN again"),
        (b"SAMEDEAL_TOKEN=s3cret", "mean DISCORD_TOKEN"),
        (b"DISCORD_BOT_TOKEN=s3cret", "mean DISCORD_TOKEN"),
        (b"SAMEDEAL_TOKEN.s3cret=1", "SAMEDEAL_TOKEN… is ignored"),
        (b"SAMEDEAL_TIME_ZONE=Europe/Paris", "mean SAMEDEAL_TIMEZONE"),
        (b"SAME_DEAL_TIMEZONE=Europe/Paris", "mean SAMEDEAL_TIMEZONE"),
        (b"TIMEZONE=Europe/Paris", "mean SAMEDEAL_TIMEZONE"),
        (b"SAMEDEAL_HEALTH_HOST=localhost", "without SAMEDEAL_HEALTH_PORT"),
    ],
)
def test_what_is_ignored_is_named_and_never_quoted(tmp_path, caplog, written, told):
    (tmp_path / ".env").write_bytes(written)
    assert load_settings().token is None and not wants_demo()
    (warning,) = caplog.messages
    assert told in warning and "s3cret" not in warning.lower()


def test_the_environment_comes_first_and_other_programs_lines_are_let_be(tmp_path, monkeypatch):
    lines = "POSTGRES_PASSWORD=a\nDISCORD_TOKEN=\nDISCORD_TOKEN=${POSTGRES_PASSWORD}.b\nSAMEDEAL_POOL=5\n"
    (tmp_path / ".env").write_text(lines)
    monkeypatch.setenv("DISCORD_TOKEN", "")
    settings, ignored = read_settings()
    assert (settings.token.get_secret_value(), settings.pool, ignored) == ("a.b", 0, [])


def test_a_windows_path_is_not_quietly_unescaped(tmp_path, monkeypatch):
    monkeypatch.delenv("SAMEDEAL_DATABASE")
    (tmp_path / ".env").write_text(r'SAMEDEAL_DATABASE="C:\bots\new.db"')
    with pytest.raises(BadSettings, match="SAMEDEAL_DATABASE holds a control character"):
        load_settings()


async def test_run_names_what_it_ignores(tmp_path):
    (tmp_path / ".env").write_text('"DISCORD_TOKEN=s3cret"')
    async with samedeal("run", SAMEDEAL_ROLOVER="18:00") as process:
        ending = await process.ending()
    assert ending.status == 1 and "s3cret" not in ending.err
    assert "Line 1 of .env" in ending.err and "SAMEDEAL_ROLOVER is ignored" in ending.err


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("", "http://127.0.0.1:8081/"),
        ("cards.example.org", "https://cards.example.org/"),
        ('"HTTPS://Cards.Example.org:443"', "https://cards.example.org/"),
        ("https://example.org/cards//", "https://example.org/cards/"),
        ("https://example.org/#", "https://example.org/"),
        ("http://[::1]:8081", "http://[::1]:8081/"),
    ],
)
def test_the_browser_tables_address_is_as_a_browser_writes_it(monkeypatch, typed, address):
    monkeypatch.setenv("SAMEDEAL_WEB_PORT", "8081")
    monkeypatch.setenv("SAMEDEAL_WEB_URL", typed)
    assert load_settings().web_address == address


@pytest.mark.parametrize(
    "typed",
    [
        "ftp://example.org",
        "https://",
        "a b",
        "me:pw@example.org",
        "a.org?x=1",
        "a.org#x",
        "a.org/" + "x" * 400,
    ],
)
def test_an_address_that_no_link_can_have_is_refused(monkeypatch, typed):
    monkeypatch.setenv("SAMEDEAL_WEB_URL", typed)
    with pytest.raises(BadSettings, match="SAMEDEAL_WEB_URL must be the address that players open"):
        load_settings()


def test_an_address_without_a_port_leaves_the_table_off_and_says_so(monkeypatch):
    monkeypatch.setenv("SAMEDEAL_WEB_URL", "cards.example.org")
    settings, (warning,) = read_settings()
    assert settings.web_address is None and "ignored without SAMEDEAL_WEB_PORT" in warning
