"""A connector whose frames say how to bring its process down."""

DEFINITION = """
title: Venom
about: Does what each frame says.
formats:
  - decode: python:read
    detect: 'venom '
    set: {event_type: test}
    map: {message: text}
"""
CODE = """
import ctypes, faulthandler, os, re, signal, sys, time

def swallow():
    while True:
        try:
            time.sleep(60)
        except BaseException:
            pass

def terminated_once():
    if os.path.exists(os.environ["VENOM_ONCE"]):
        os.unlink(os.environ["VENOM_ONCE"])
        signal.raise_signal(signal.SIGTERM)

DEEDS = {
    "terminated": terminated_once,
    "quit": sys.exit,
    "kill": lambda: os.kill(os.getpid(), signal.SIGKILL),
    "crash": lambda: (faulthandler.disable(), ctypes.string_at(0)),
    "exit": lambda: os._exit(0),
    "raise": lambda: 1 / 0,
    "dawdle": lambda: time.sleep(0.6),
    "sleep": lambda: time.sleep(3600),
    "backtrack": lambda: re.match("(a+)+$", "a" * 99 + "b"),
    "native": lambda: sum(range(1 << 62)),
    "swallow": swallow,
}

def read(text, scope):
    DEEDS.get(text.split()[1], int)()
    return {"text": text}
"""


def install(site, settings="", **options):
    site.write("parsers/venom.yaml", DEFINITION)
    site.write("parsers/venom.py", CODE)
    site.configure(f'parser_dirs = ["parsers"]\n{settings}', **options)


def among_harmless(*deeds):
    return [f"venom {deed} {number}".encode() for number, deed in enumerate(["no", *" no ".join(deeds).split(), "no"])]
