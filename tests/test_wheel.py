import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tests.support.command import clean_environment
from tests.support.paths import ROOT


def run(*command, cwd):
    environment = clean_environment() | {"PYTHONPATH": "", "PYTHONUTF8": "1"}
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", timeout=240
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_wheel_installed_outside_the_checkout_plays_a_game(tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")

    home = tmp_path / "venv"
    venv.create(home, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    # Borrow the dependencies, to need no network. The .pth files among them are not followed,
    # so the editable install of the checkout stays out of sight.
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    python = Path(paths["scripts"], "python")
    install = ("install", "--no-index", "--no-deps", "--ignore-installed")
    run(python, "-m", "pip", *install, wheel, cwd=tmp_path)

    assert "demo" in run(Path(paths["scripts"], "cribbage-bot"), "--help", cwd=tmp_path)
    played = run(python, "-I", ROOT / "tests/support/installed_game.py", cwd=tmp_path)
    assert str(home) in played.splitlines()[0]
    assert "121" in played
    page = {path.name for path in (ROOT / "bot/demo/page").iterdir()}
    assert {path.name for path in Path(paths["purelib"], "bot/demo/page").iterdir()} == page
