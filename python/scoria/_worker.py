"""The threads on which the engine works.

The caller only waits, in Python, so Ctrl-C reaches it. A simulation stays on one thread to its end, as OpenGL needs,
whichever thread uses it or collects it.
"""

import atexit
import contextlib
import threading
import weakref
from collections.abc import Callable
from concurrent.futures import Future, wait
from queue import SimpleQueue
from typing import TypeVar

from scoria import _engine
from scoria.errors import Failure
from scoria.progress import Progress, ProgressLike, as_progress

T = TypeVar("T")

_POLL_SECONDS = 0.1


class _Thread(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="scoria", daemon=True)
        self.jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self.monitors: weakref.WeakSet[_engine.Monitor] = weakref.WeakSet()
        self.steppers: dict[object, _engine.Stepper] = {}

    def run(self) -> None:
        for job in iter(self.jobs.get, None):
            job()
            del job
        self.steppers.clear()


@atexit.register
def _end_all_work() -> None:
    """Stop at a checkpoint, since the engine's libraries are about to be taken down."""
    threads = [thread for thread in threading.enumerate() if isinstance(thread, _Thread)]
    for thread in threads:
        for monitor in list(thread.monitors):
            monitor.stop()
        thread.jobs.put(None)
    for thread in threads:
        thread.join()


def _pass_on(monitor: _engine.Monitor, listener: Progress) -> None:
    for is_warning, text in monitor.take():
        (listener.warn if is_warning else listener.note)(text)


class Worker:
    """One thread, which ends once this object is gone."""

    def __init__(self) -> None:
        self._thread = _Thread()
        self._thread.start()
        weakref.finalize(self, self._thread.jobs.put, None)

    @property
    def steppers(self) -> dict[object, _engine.Stepper]:
        """The simulations that live on the thread. Only work on it may touch them."""
        return self._thread.steppers

    def drop(self, key: object) -> None:
        """End one of those. The garbage collector may call this at any moment."""
        steppers = self.steppers
        self._thread.jobs.put(lambda: steppers.pop(key, None))

    def call(self, work: Callable[[_engine.Monitor], T], progress: ProgressLike = False) -> T:
        """Do `work` on the thread, and give its result. Any exception here tells it to stop, and waits for that."""
        listener = as_progress(progress)
        monitor = _engine.Monitor()
        outcome: Future[T] = Future()

        def job() -> None:
            try:
                outcome.set_result(work(monitor))
            except Exception as error:
                # Its frames would carry a simulation to another thread.
                outcome.set_exception(error.with_traceback(None))

        self._thread.monitors.add(monitor)
        self._thread.jobs.put(job)
        with contextlib.closing(listener):
            try:
                while not self._has_ended(outcome):
                    _pass_on(monitor, listener)
                    listener.advance(monitor.share())
            except BaseException:
                monitor.stop()
                while self._thread.is_alive() and not self._has_ended(outcome):
                    pass
                raise
            _pass_on(monitor, listener)
            result = outcome.result()
            if not monitor.going():
                raise Failure("the work was stopped, since Python is exiting")
            listener.advance(1)
            return result

    def _has_ended(self, outcome: "Future[T]") -> bool:
        is_alive = self._thread.is_alive()
        if not wait([outcome], _POLL_SECONDS).done and not is_alive:
            raise Failure("a simulation can be used only in the process that made it, and not after a fork")
        return outcome.done()


def call(work: Callable[[_engine.Monitor], T], progress: ProgressLike = False) -> T:
    """Do `work` on a thread of its own."""
    return Worker().call(work, progress)
