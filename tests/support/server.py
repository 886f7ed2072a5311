"""Servers on loopback."""

import os
import re
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager, nullcontext

from werkzeug.serving import make_server

from webgame.app import open_parlour
from webgame.settings import Settings

ADMIN_PASSWORD = "open sesame"
# As scripts/serve, the image and the systemd unit set it.
GLIBC_TUNABLES = "glibc.malloc.arena_max=1:glibc.malloc.tcache_count=0"

_COMMAND = (sys.executable, "-m", "webgame")
_WITH_COMPILED_TEMPLATES = """import flask, jinja2, runpy, sys
flask.Flask.jinja_options = {"bytecode_cache": jinja2.FileSystemBytecodeCache(sys.argv.pop(1))}
runpy.run_module("webgame", run_name="__main__")"""


class Server:
    """The real `webgame serve`, in a process of its own."""

    compiled_templates = None  # a folder that the tests share, and the benchmarks do without

    def __init__(self, data, command=_COMMAND, **settings):
        """Settings are named as in the environment, without WEBGAME_."""
        self.data, self.command, self.port = data, command, 0
        settings = {"DATA": data, "ADMIN_PASSWORD": ADMIN_PASSWORD, **settings}
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("WEBGAME_")}
        self.environment = inherited | {f"WEBGAME_{k}": str(v) for k, v in settings.items()}
        self.environment.setdefault("GLIBC_TUNABLES", GLIBC_TUNABLES)
        if search_path := inherited.get("PYTHONPATH"):  # the server starts in another folder
            folders = map(os.path.abspath, search_path.split(os.pathsep))
            self.environment["PYTHONPATH"] = os.pathsep.join(folders)
        self.log_file = data.with_name(f"{data.name}.log")

    def start(self):
        """Start on a free port, or again on the same one."""
        command = self.command
        if self.compiled_templates and command == _COMMAND:
            command = (sys.executable, "-c", _WITH_COMPILED_TEMPLATES, self.compiled_templates)
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(
                [*command, "serve", "--host", "127.0.0.1", "--port", str(self.port)],
                env=self.environment,
                cwd=self.data.parent,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        deadline = time.monotonic() + 90
        while not (listening := re.search(r"Listening on 127\.0\.0\.1:(\d+)\n", self.log)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"the server did not start:\n{self.log}")
            time.sleep(0.02)
        self.port = int(listening[1])
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait(30)

    def run(self, *arguments):
        """Another `webgame` command, with this server's settings."""
        return subprocess.run(
            [*self.command, *map(str, arguments)],
            env=self.environment,
            cwd=self.data.parent,
            capture_output=True,
            text=True,
            timeout=90,
        )

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def log(self):
        return self.log_file.read_text(encoding="utf-8", errors="replace")

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def lan_url(self):
        """For Chromium, which treats this name as it would a NAS: not a secure context."""
        return f"http://nas.test:{self.port}"

    @contextmanager
    def parlour(self):
        """The server's own data, for a look behind the page."""
        parlour = open_parlour(Settings.from_environment(self.environment))
        with closing(parlour.database):
            yield parlour


class AppServer:
    """A test's own `app`, in this process, so that its clock is the test's to move."""

    def __init__(self, app):
        self._parlour = app.extensions["parlour"]
        self._http = make_server("127.0.0.1", 0, app, threaded=True)
        self._http.daemon_threads = False  # so that no request outlives the database
        self.data, self.port = self._parlour.settings.data, self._http.port
        self.lan_url = f"http://nas.test:{self.port}"

    def __enter__(self):
        self._thread = threading.Thread(target=self._http.serve_forever, args=(0.02,))
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._parlour.stopping.set()
        self._http.shutdown()
        self._thread.join()

    def parlour(self):
        return nullcontext(self._parlour)
