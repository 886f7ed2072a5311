import gc
import os
import shutil
from random import Random

import hypothesis
import pytest
from click.testing import CliRunner
from flask import Flask
from jinja2 import FileSystemBytecodeCache

from tests.support.clock import Clock
from tests.support.server import ADMIN_PASSWORD, Server
from tests.support.visitor import Visitor
from webgame.app import create_app, open_parlour
from webgame.cli import main
from webgame.services.hosting import passwords
from webgame.settings import Settings

# Seeded, so that a failure on one machine is a failure on all.
hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("seeded")

passwords.ROUNDS = 1  # hashing is slow on purpose, and stays so in the tests' real servers


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores, to use the time that the others spend waiting."""
    return (yield) + 1


def pytest_collection_finish():
    """What is loaded by now lives to the end, and sweeping it was a seventh of a test's time."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def first_start(tmp_path_factory):
    """A data folder as the first start leaves it. Copying it is quicker than making it."""
    folder = tmp_path_factory.mktemp("first-start")
    open_parlour(Settings(folder)).database.close()
    return folder


@pytest.fixture
def data(tmp_path, first_start):
    return shutil.copytree(first_start, tmp_path / "data")


@pytest.fixture
def database_url():
    """SQLite in the data folder, unless a suite overrides this."""
    return ""


@pytest.fixture
def settings(data, database_url):
    return Settings(
        data, host="127.0.0.1", database_url=database_url, admin_password=ADMIN_PASSWORD
    )


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def parlour(settings, clock):
    parlour = open_parlour(settings)
    parlour.clock, parlour.rng = clock, Random(1)
    yield parlour
    parlour.database.close()


@pytest.fixture(scope="session", autouse=True)
def compiled_templates(tmp_path_factory):
    """For every app and server. Compiling them afresh would be most of a page test's time."""
    Server.compiled_templates = folder = tmp_path_factory.mktemp("templates")
    Flask.jinja_options = {"bytecode_cache": FileSystemBytecodeCache(folder)}


@pytest.fixture
def app(parlour):
    app = create_app(parlour)
    app.testing = True
    return app


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def ann(app):
    return Visitor(app).open("/players").press("Save", name="Ann")


@pytest.fixture
def host(app):
    """A visitor who has given the admin password."""
    return Visitor(app).open("/admin").press("Sign in", password=ADMIN_PASSWORD)


@pytest.fixture
def run(data):
    """The `webgame` command, in this process."""

    def run(*arguments, **settings):
        environment = dict.fromkeys(name for name in os.environ if name.startswith("WEBGAME_"))
        environment |= {f"WEBGAME_{k}": str(v) for k, v in {"DATA": data, **settings}.items()}
        return CliRunner().invoke(
            main, map(str, arguments), env=environment, catch_exceptions=False
        )

    return run
