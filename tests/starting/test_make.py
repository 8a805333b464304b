"""How `make run` chooses between the bot and the demo, and what it says of an unusable Python."""

import shutil
import subprocess

import pytest

from bot.cli.running import token_in, wants_demo
from bot.settings import load_settings
from tests.loopback.process import ROOT


@pytest.mark.parametrize(
    "text",
    [
        "DISCORD_TOKEN=a.b",
        "export DISCORD_TOKEN='a.b'\n",
        '\ufeffDISCORD_TOKEN="Bot a.b "\r\n',
        "DISCORD_TOKEN = a.b # mine\n",
    ],
)
def test_a_token_in_the_env_file_means_the_real_bot(tmp_path, text):
    (tmp_path / ".env").write_bytes(text.encode())
    assert not wants_demo()
    assert token_in(load_settings()) == "a.b"


@pytest.mark.parametrize("text", ["", "DISCORD_TOKEN=\r\n", 'DISCORD_TOKEN=" "', "#DISCORD_TOKEN=a.b"])
def test_no_token_means_the_demo(tmp_path, text):
    (tmp_path / ".env").write_bytes(text.encode())
    assert wants_demo()


def test_the_example_settings_are_valid_and_mean_the_demo(tmp_path):
    example = (ROOT / ".env.example").read_text()
    (tmp_path / ".env").write_text(example.replace("#SAMEDEAL_", "SAMEDEAL_"))
    assert wants_demo()


@pytest.mark.skipif(not shutil.which("make"), reason="make is not on PATH")
def test_an_unusable_python_is_named(tmp_path):
    command = ["make", "-C", ROOT, "test", "PYTHON=false", f"VENV={tmp_path / 'venv'}"]
    made = subprocess.run(command, capture_output=True, text=True)
    assert made.returncode != 0
    assert "needs Python 3.11 or later" in made.stderr
