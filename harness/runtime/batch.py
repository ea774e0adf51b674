"""Runs a Python program many times in one process: `batch.py MAIN ARGUMENT...`, with orders on stdin.

harness/execute/batch.cpp describes the orders and the replies. A run's patch is a Python literal: the paths
of the program's files if the run is watched, and the edits to make, as (path, offset, length, text).
"""

import ast
import gc
import io
import itertools
import os
import signal
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType, FrameType, ModuleType
from typing import Any, Callable

Edit = tuple[bytes, int, int, bytes]
Tracer = Callable[[FrameType, str, Any], Any]

MAIN = sys.argv.pop(1)
FOLDER = MAIN[:len(sys.argv[0]) - len(".gabarito/batch.py")]
CLOSELY_WATCHED_STEPS = 20_000
ENDLESS_OUTPUT = 1 << 18


class Stopped(BaseException):
    """Ends a run that has used up its steps or its time."""


def is_own(path: str) -> bool:
    return path.startswith(FOLDER) and ".gabarito/" not in path


def edited(source: bytes, edits: list[Edit], start: int = 0) -> bytes:
    for _, offset, length, text in reversed(sorted(edits, key=lambda edit: (edit[1], edit[2] > 0))):
        source = source[:offset - start] + text + source[offset - start + length:]
    return source


class Source:
    """Compiles a file's outermost statements apart, so that an edit costs only its own."""

    def __init__(self, path: str) -> None:
        self.path = path
        with io.FileIO(path) as file:
            self.text = file.readall()
        self.whole = compile(self.text, path, "exec")
        line_starts = [0, *itertools.accumulate(map(len, self.text.splitlines(keepends=True)))]
        lines = [min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
                 for node in ast.parse(self.text).body if node.col_offset == 0]
        starts = [] if b"__future__" in self.text else [line_starts[line - 1] for line in lines[1:]]
        self.cuts = [0, *starts, len(self.text)]
        self.kept: dict[tuple[int, int], CodeType] = {}
        self.last: tuple[list[Edit], list[CodeType]] = ([], [self.whole])

    def part(self, start: int, end: int) -> CodeType:
        if (start, end) not in self.kept:
            self.kept[start, end] = compile(self.text[start:end], self.path, "exec")
        return self.kept[start, end]

    def pieces(self, edits: list[Edit]) -> list[CodeType]:
        if not edits:
            return [self.whole]
        if edits != self.last[0]:
            first, last = min(edit[1] for edit in edits), max(edit[1] + edit[2] for edit in edits)
            start = max((cut for cut in self.cuts if cut < first), default=0)
            end = min((cut for cut in self.cuts if cut > last), default=len(self.text))
            changed = compile(edited(self.text[start:end], edits, start), self.path, "exec")
            self.last = (edits, [self.part(0, start), changed, self.part(end, len(self.text))])
        return self.last[1]


class Run:
    def __init__(self, most_steps: int, watched: list[bytes]) -> None:
        self.most_steps = most_steps
        self.files = {FOLDER + os.fsdecode(path): number << 16 for number, path in enumerate(watched)}
        self.steps = 0
        self.was_stopped = False
        self.trace: list[str] = []
        self.place = 0
        self.depth = 0
        self.printed = 0
        self.ran: set[int] = set()
        self.last_step = 0
        self.stuck: dict[int, set[int]] = {}

    def stop(self, *_: object) -> None:
        self.was_stopped = True
        raise Stopped

    def count(self, frame: FrameType, event: str, argument: Any) -> Tracer | None:
        self.steps += event == "line"
        if self.steps > self.most_steps:
            self.stop()
        return self.count

    def note_output(self) -> None:
        if sys.stdout is not None and not sys.stdout.closed:
            sys.stdout.flush()
        position = os.lseek(1, 0, os.SEEK_CUR)
        if position > self.printed and self.steps <= CLOSELY_WATCHED_STEPS:
            self.trace.append(f"wrote {self.place} {self.printed} {position}\n")
        self.printed = position

    def report_loop(self) -> None:
        self.trace += [f"stuck {place} 0 0\n" for place in sorted(self.stuck[min(self.stuck)])]
        if sys.stdin is sys.__stdin__ and not sys.stdin.closed:
            self.trace.append("input-left 1 0 0\n" if sys.stdin.read().strip() else "all-read 1 0 0\n")
        self.stop()

    def watch(self, frame: FrameType, event: str, argument: Any) -> Tracer | None:
        if frame.f_code.co_filename not in self.files:
            return None
        if self.steps <= CLOSELY_WATCHED_STEPS or self.steps % 1024 == 0:
            self.note_output()
        self.depth += (event == "call") - (event == "return")
        at = frame.f_back if event == "return" else frame
        if event in ("line", "return") and at and at.f_code.co_filename in self.files:
            self.place = self.files[at.f_code.co_filename] + at.f_lineno
        if event != "line":
            return self.watch
        self.steps += 1
        self.ran.add(self.place)
        if not self.last_step and (self.steps > self.most_steps or self.printed > ENDLESS_OUTPUT):
            self.last_step = 2 * self.steps
        if self.last_step:
            self.stuck.setdefault(self.depth, set()).add(self.place)
            if self.steps >= self.last_step:
                self.report_loop()
        return self.watch


class Server:
    def __init__(self) -> None:
        self.sources: dict[str, Source] = {}
        self.edits: list[Edit] = []
        self.orders = io.BytesIO(sys.stdin.buffer.read())
        self.replies = os.fdopen(os.dup(1), "wb")
        self.streams = [os.open(".gabarito-in", os.O_RDONLY | os.O_CREAT),
                        os.open(".gabarito-out", os.O_RDWR | os.O_CREAT), os.open(os.devnull, os.O_WRONLY)]
        self.own_modules: list[str] = []
        # This module's functions need its globals, which live only as long as somebody holds it.
        sys.modules["gabarito_batch"] = sys.modules["__main__"]
        sys.modules["__main__"] = ModuleType("__main__")
        sys.argv[0], sys.path[0] = MAIN, os.path.dirname(MAIN)
        usual = SourceFileLoader.exec_module

        def exec_module(loader: SourceFileLoader, module: ModuleType) -> None:
            if not is_own(loader.path):
                return usual(loader, module)
            self.own_modules.append(module.__name__)
            self.execute(loader.path, module)

        def get_data(loader: SourceFileLoader, path: str) -> bytes:
            return edited(read(loader, path), self.edits_of(path))

        read = SourceFileLoader.get_data
        setattr(SourceFileLoader, "exec_module", exec_module)
        setattr(SourceFileLoader, "get_data", get_data)
        # A shell for each move, to clear a console, would use up a run's time.
        setattr(os, "system", lambda command: 0)

    def pieces(self, path: str) -> list[CodeType]:
        if path not in self.sources:
            self.sources[path] = Source(path)
        return self.sources[path].pieces(self.edits_of(path))

    def edits_of(self, path: str) -> list[Edit]:
        return [edit for edit in self.edits if FOLDER + os.fsdecode(edit[0]) == path]

    def execute(self, path: str, module: ModuleType) -> None:
        for piece in self.pieces(path):
            exec(piece, module.__dict__)

    def prepare(self) -> ModuleType:
        while self.own_modules:
            sys.modules.pop(self.own_modules.pop(), None)
        # What the last run left may own a stream's descriptor, and closes it as it goes.
        vars(sys.modules["__main__"]).clear()
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = MAIN
        sys.stdin = sys.stdout = io.StringIO()
        os.ftruncate(self.streams[1], 0)
        for number, stream in enumerate(self.streams):
            os.lseek(stream, 0, os.SEEK_SET)
            os.dup2(stream, number)
        sys.stdin = open(0, encoding="utf-8", errors="surrogateescape", closefd=False)
        sys.stdout = open(1, "w", encoding="utf-8", errors="surrogateescape", closefd=False)
        setattr(sys, "__stdin__", sys.stdin)
        setattr(sys, "__stdout__", sys.stdout)
        return main

    def run_program(self, run: Run, milliseconds: int) -> tuple[int, int]:
        """How it ended, and its status."""
        main = self.prepare()
        signal.signal(signal.SIGPROF, run.stop)
        tracer = run.watch if run.files else run.count

        def enter(frame: FrameType, event: str, argument: Any) -> Any:
            return tracer(frame, event, argument) if is_own(frame.f_code.co_filename) else None

        try:
            try:
                self.pieces(MAIN)
                # It goes on ringing, for a program that catches everything.
                signal.setitimer(signal.ITIMER_PROF, milliseconds / 1000, 0.002)
                sys.settrace(enter if run.most_steps else None)
                self.execute(MAIN, main)
                for thread in sys.modules["threading"].enumerate()[1:] if "threading" in sys.modules else []:
                    thread.join(0 if thread.daemon else None)
            finally:
                sys.settrace(None)
                signal.setitimer(signal.ITIMER_PROF, 0)
        except SystemExit as request:
            return 0, request.code & 255 if isinstance(request.code, int) else int(request.code is not None)
        except EOFError:
            return 0, 1
        except BaseException:
            return 1, signal.SIGABRT
        return 0, 0

    def serve_run(self, most_steps: int, milliseconds: int, most_output: int, patch_size: int) -> None:
        watched, self.edits = ast.literal_eval(self.orders.read(patch_size).decode())
        run = Run(most_steps, watched)
        ending, status = self.run_program(run, milliseconds)
        run.note_output()
        size = os.fstat(self.streams[1]).st_size
        output = os.pread(self.streams[1], size if size <= most_output else 0, 0)
        trace = "".join([f"ran {place} 0 0\n" for place in sorted(run.ran)] + run.trace).encode()
        ending = 2 if run.was_stopped or size > most_output else ending
        head = b"%d %d %d %d %d\n" % (ending, status, run.steps, len(output), len(trace))
        self.replies.write(head + output + trace)
        self.replies.flush()

    def serve(self) -> None:
        gc.freeze()
        while order := self.orders.readline():
            numbers = [int(word) for word in order[1:].split()]
            if order.startswith(b"R"):
                self.serve_run(*numbers)
                continue
            with io.FileIO(self.orders.read(numbers[0]), "w") as file:
                file.write(self.orders.read(numbers[1]))
        os._exit(0)


Server().serve()
