"""Windows under Wine, and a Raspberry Pi 4's processor under QEMU, each with a Python of its own.

They are set up on first use, in build/platforms, and run the working tree as it stands.
"""

import os
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parents[2]
PYTHON = "3.11"
PATIENCE = 600  # seconds


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        raise RuntimeError(f"install {' and '.join(missing)}: see docs/platforms.md")


class Computer:
    """`command` starts its Python, given `environment`."""

    def __init__(self):
        self.folder = ROOT / "build" / "platforms" / self.name
        self.python, self.site = self.folder / "python", self.folder / "site"

    def set_up(self):
        require("micromamba", self.emulator)
        if not self.python.exists():
            create = f"micromamba create -qy -c conda-forge --platform {self.conda_platform}"
            packages = [f"python={PYTHON}", *self.conda_packages]
            subprocess.run([*create.split(), "-p", self.python, *packages], check=True)
        needs, installed = self._needs(), self.folder / "installed.txt"
        if not installed.exists() or installed.read_text().splitlines() != needs:
            shutil.rmtree(self.site, ignore_errors=True)
            install = (
                f"-m pip install -q --no-compile --only-binary=:all: --python-version {PYTHON}"
            )
            platforms = [f"--platform={each}" for each in self.wheel_platforms]
            subprocess.run(
                [sys.executable, *install.split(), *platforms, "--target", self.site, *needs],
                check=True,
            )
            self._finish_setting_up()
            installed.write_text("\n".join(needs))
        return self

    def _needs(self):
        """pip would judge the markers by this computer, so they are judged here, by that one."""
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        every = map(Requirement, project["dependencies"] + project["optional-dependencies"]["fast"])
        markers = {
            "sys_platform": self.system,
            "platform_machine": self.machine,
            "python_version": PYTHON,
        }
        return [*self.more_wheels] + [
            f"{need.name}{need.specifier}"
            for need in every
            if not need.marker or need.marker.evaluate(markers)
        ]

    def start(self, *arguments, cwd, **options):
        """Its Python. Wine takes pipes for standard streams, but not files."""
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        home = {"BEEBPOKER_HOME": self.path(Path(cwd, "home"))}
        environment = os.environ | self.environment() | home | options.pop("env", {})
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # compiling is slow under emulation
        command = [*self.command(), *map(str, arguments)]
        return subprocess.Popen(command, cwd=cwd, env=environment, **streams | options)

    def run(self, *arguments, cwd, typed=b"", **options):
        with self.start(*arguments, cwd=cwd, **options) as process:
            try:
                out, err = process.communicate(typed, PATIENCE)
            finally:
                process.kill()
        text = (stream.decode().replace("\r\n", "\n") for stream in (out, err))
        return subprocess.CompletedProcess(arguments, process.returncode, *text)

    def beebpoker(self, *arguments, **options):
        return self.run("-m", "beebpoker", *arguments, **options)


class Windows(Computer):
    name, emulator = "windows", "wine"
    conda_platform, conda_packages = "win-64", ()
    wheel_platforms = ("win_amd64",)
    more_wheels = ("colorama",)  # click's, on Windows only
    system, machine = "win32", "AMD64"

    def path(self, path):
        return "Z:" + str(path).replace("/", "\\")

    def command(self):
        return ["wine", self.python / "python.exe"]

    def environment(self):
        return {
            "WINEPREFIX": str(self.folder / "prefix"),
            "WINEDEBUG": "-all",
            # With Wine's own ucrtbase, NumPy aborts.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=;ucrtbase=n,b",
            "WINEPATH": ";".join(map(self.path, [self.python, self.python / "Library/bin"])),
            "PYTHONPATH": ";".join(map(self.path, [ROOT, self.site])),
            "LC_ALL": "C.UTF-8",  # how Wine reads this computer's file names
        }

    def _finish_setting_up(self):
        command = ["wine", "winecfg", "-v", "win10"]
        subprocess.run(command, env=os.environ | self.environment(), check=True)


class Arm(Computer):
    name, emulator = "arm", "qemu-aarch64-static"
    conda_platform, conda_packages = "linux-aarch64", ("sysroot_linux-aarch64",)
    wheel_platforms = tuple(f"manylinux{kind}_aarch64" for kind in ("_2_28", "_2_27", "2014"))
    more_wheels = ()
    system, machine = "linux", "aarch64"

    def path(self, path):
        return str(path)

    def command(self):
        return [self.python / "bin" / "python-in-qemu"]

    def environment(self):
        return {"PYTHONPATH": f"{ROOT}:{self.site}"}

    def _finish_setting_up(self):
        """Python takes this script for its own name, so that its children are emulated too."""
        (script,) = self.command()
        qemu = [
            *(self.emulator, "-cpu", "cortex-a72", "-0", script),
            *("-L", self.python / "aarch64-conda-linux-gnu" / "sysroot"),
            *("-E", f"LD_LIBRARY_PATH={self.python / 'lib'}", script.with_name(f"python{PYTHON}")),
        ]
        script.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, qemu))} "$@"\n')
        script.chmod(0o755)
