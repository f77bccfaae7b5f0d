"""`up` can set a connector and a source apart, so that what befalls them leaves the others running."""

import signal

import psutil

from tests.faults.support import post
from tests.support.lines import access, login
from tests.support.waiting import free_port, is_listening, wait_until


def test_a_frozen_or_killed_connector_and_reader_leave_the_others_running(site):
    web, logins = free_port(), free_port()
    site.configure(
        "workers = 1\nconnectors.nginx.workers = 1\n[sources]\n"
        f'web = {{type = "http", listen = "127.0.0.1:{web}", connector = "nginx", own_reader = true}}\n'
        f'logins = {{type = "http", listen = "127.0.0.1:{logins}", connector = "sshd"}}'
    )
    family = psutil.Process(site.up().pid).children(recursive=True)
    apart = [each for each in family if {"--connector=nginx", "--source=web"}.intersection(each.cmdline())]
    assert len(apart) == 3
    for process in apart:
        process.send_signal(signal.SIGSTOP)
    assert post(logins, [login(1)]) == 200
    site.settle(1)
    for process in reversed(apart):
        process.kill()
    assert post(logins, [login(2)]) == 200
    psutil.wait_procs(apart, timeout=60)
    wait_until(lambda: is_listening(web))
    wait_until(lambda: post(web, [access(1)]) == 200)
    assert site.settle(3)["accepted"] == 3
    assert all(each.is_running() for each in family if each not in apart)
