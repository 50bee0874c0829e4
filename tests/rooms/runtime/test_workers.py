"""Long work is done in other processes, which may die."""

import asyncio
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from deckdice.rooms.model.errors import Busy
from deckdice.rooms.runtime.pool import Pool
from deckdice.rooms.runtime.worker import WorkFailed
from tests.harness.api import eventually, open_room
from tests.harness.nodes import metric

DEAL = {"cards": [2, 3, 8, 8, 9], "target": 4}


def in_a_pool(scenario, size=1):
    async def run():
        pool = Pool(size)
        pool.open()
        try:
            await scenario(pool)
        finally:
            await pool.close()

    asyncio.run(run())


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(sys.platform == "win32", reason="It holds a process still with a signal")
def test_a_worker_that_dies_in_mid_move_loses_nothing_and_none_outlives_the_server(own_server):
    server = own_server(settings={"worker_processes": True})
    child = open_room(server, "target-number", home={"people": 1}, options={"deal": DEAL})
    serving = psutil.Process(server.process.pid)
    for worker in (workers := serving.children()):
        worker.send_signal(signal.SIGSTOP)
    with ThreadPoolExecutor() as meanwhile:
        answered = meanwhile.submit(child.move, type="answer", text="(9-3)*(8/8)-2")
        eventually(lambda: metric(server, 'jobs{kind="solver"}'))
        assert child.table()["game"]["statuses"] == ["thinking"]
        for worker in workers:
            worker.kill()
        assert answered.result()["table"]["game"]["statuses"] == ["solved"]
    assert metric(server, "actions_total") == 1

    workers = serving.children()
    assert workers
    server.kill()
    eventually(lambda: all(map(has_ended, workers)))
    assert server.log.read_text().strip().split(" ", 2)[2] == "ERROR A worker process has died"


def test_a_job_that_kills_its_workers_is_tried_twice_and_one_that_fails_is_not_quoted(caplog):
    async def scenario(pool):
        with pytest.raises(Busy):
            await pool.run(os._exit, 1)
        assert caplog.messages == ["A worker process has died"] * 2
        worker = await pool.run(os.getpid)
        with pytest.raises(WorkFailed, match="ValueError"):
            await pool.run(int, "Xanthe")
        assert await pool.run(os.getpid) == worker != os.getpid()

    in_a_pool(scenario)
    assert "Xanthe" not in caplog.text


def test_a_retry_is_not_given_to_a_worker_that_may_have_died_too():
    async def scenario(pool):
        workers = await asyncio.gather(pool.run(os.getpid), pool.run(os.getpid))
        psutil.Process(await pool.run(os.getpid)).kill()
        assert await pool.run(os.getpid) not in workers

    in_a_pool(scenario, size=2)


def test_where_no_process_may_be_started_the_work_is_still_done(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "forbidden"))

    async def scenario(pool):
        assert await pool.run(os.getpid) == os.getpid()

    in_a_pool(scenario)
