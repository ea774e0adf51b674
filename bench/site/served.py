"""A course that the real program serves on loopback, and people who ask it for pages."""

import contextlib
import http.client
import re
import signal
import sqlite3
import subprocess
import time
import urllib.parse
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Reply:
    status: int
    location: str
    body: str


@dataclass
class Visitor:
    port: int
    # The kind of each page that was answered, and the seconds that it took.
    timings: list[tuple[str, float]]
    cookie: str = ""
    token: str = ""

    def ask(self, path: str, form: dict[str, str] | None = None, is_refresh: bool = False) -> Reply:
        """Raises OSError or HTTPException if the server is not there, or dies meanwhile."""
        headers = {"Cookie": self.cookie, "Content-Type": "application/x-www-form-urlencoded"}
        if is_refresh:
            headers["X-Refresh"] = "1"
        body = None if form is None else urllib.parse.urlencode({"token": self.token, **form})
        start = time.monotonic()
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET" if form is None else "POST", path, body, headers)
            response = connection.getresponse()
            reply = Reply(response.status, response.getheader("Location", ""), response.read().decode())
        self.timings.append((re.sub(r"/[0-9a-f]+\b", "/*", path.partition("?")[0]), time.monotonic() - start))
        self.cookie = response.getheader("Set-Cookie", self.cookie).partition(";")[0]
        if token := re.search(r'name="token" value="(\w+)"', reply.body):
            self.token = token[1]
        if reply.status >= 400:
            raise RuntimeError(f"{path} was answered with {reply.status}")
        return reply


@dataclass
class Course:
    program: str
    folder: Path
    port: int = 0
    timings: list[tuple[str, float]] = field(default_factory=list)

    def __enter__(self) -> "Course":
        link = self.start()
        self.teacher = self.visitor()
        password = "a long password"
        self.teacher.ask(link.path, {"course": "Course", "zone": "UTC", "name": "Teacher", "login": "teacher",
                                     "password": password, "again": password})
        self.teacher.ask("/")
        return self

    def __exit__(self, *_: object) -> None:
        self.stop(signal.SIGTERM)

    def start(self) -> urllib.parse.ParseResult:
        with open(self.folder.with_suffix(".log"), "a") as log:
            self.server = subprocess.Popen([self.program, "serve", self.folder, "--port", str(self.port)],
                                           stdout=subprocess.PIPE, stderr=log, text=True)
        assert self.server.stdout is not None
        link = urllib.parse.urlparse(self.server.stdout.readline().strip())
        if link.port is None:
            raise RuntimeError(self.folder.with_suffix(".log").read_text())
        self.port = link.port
        return link

    def stop(self, how: signal.Signals) -> None:
        self.server.send_signal(how)
        self.server.communicate()

    def visitor(self) -> Visitor:
        return Visitor(self.port, self.timings)

    def enrol(self, count: int) -> list[str]:
        """Returns their codes."""
        names = "\n".join(f"Student {number:04}" for number in range(count))
        preview = self.teacher.ask("/enrol", {"names": names}).location
        (digest,) = re.findall(r'name="digest" value="(\w+)', self.teacher.ask(preview).body)
        codes = self.teacher.ask(preview + "/apply", {"digest": digest}).location
        return re.findall(r'class="secret">([\w-]+)', self.teacher.ask(codes).body)

    def sign_in(self, code: str) -> Visitor:
        student = self.visitor()
        student.ask("/sign-in", {"code": code})
        student.ask("/")
        return student

    @contextlib.contextmanager
    def database(self) -> Iterator[sqlite3.Connection]:
        with contextlib.closing(sqlite3.connect(self.folder / "gabarito.db", timeout=60)) as db, db:
            yield db
