"""Runs under Wine: `console_event.py EVENT` does to a launcher what its console would do.

Windows delivers a console's event by starting a thread at `CtrlRoutine` in each of its processes,
the newest first. When the window is closed, it ends each process as soon as that thread returns.
Wine runs without a screen here, so it has no window that could be closed.
"""

import ctypes
import sys
from ctypes import c_void_p

import psutil

EVENTS = {"ctrl-c": 0, "close": 2}
PROCESS_ALL_ACCESS = 0x1FFFFF
INFINITE = -1
STATUS_CONTROL_C_EXIT = ctypes.c_uint(0xC000013A)

kernel32 = ctypes.WinDLL("kernel32")
kernel32.OpenProcess.restype = kernel32.CreateRemoteThread.restype = c_void_p
# A system DLL has the same address in every process.
CTRL_ROUTINE = ctypes.cast(ctypes.WinDLL("kernelbase").CtrlRoutine, c_void_p)


def open_process(pid):
    return c_void_p(kernel32.OpenProcess(PROCESS_ALL_ACCESS, False, pid))


def program_of(pid):
    """Under Wine 8, psutil cannot tell."""
    path = ctypes.create_unicode_buffer(1024)
    size = ctypes.c_ulong(len(path))
    kernel32.QueryFullProcessImageNameW(open_process(pid), 0, path, ctypes.byref(size))
    return path.value.rpartition("\\")[2]


def deliver(event, pid):
    process, number = open_process(pid), c_void_p(EVENTS[event])
    thread = kernel32.CreateRemoteThread(process, None, None, CTRL_ROUTINE, number, 0, None)
    if thread and event == "close":
        kernel32.WaitForSingleObject(c_void_p(thread), INFINITE)
        kernel32.TerminateProcess(process, STATUS_CONTROL_C_EXIT)


(launcher,) = (psutil.Process(pid) for pid in psutil.pids() if program_of(pid) == "Gamehall.exe")
for member in reversed([launcher, *launcher.children(recursive=True)]):
    if program_of(member.pid) != "conhost.exe":
        deliver(sys.argv[1], member.pid)
