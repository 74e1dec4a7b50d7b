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
CREATE_SUSPENDED = 4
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


def console_processes():
    """The newest first."""
    (launcher,) = (pid for pid in psutil.pids() if program_of(pid) == "Gamehall.exe")
    pids = [launcher, *(child.pid for child in psutil.Process(launcher).children(recursive=True))]
    return [open_process(pid) for pid in reversed(pids) if program_of(pid) != "conhost.exe"]


def suspended_handler(process, event):
    number = c_void_p(EVENTS[event])
    return c_void_p(
        kernel32.CreateRemoteThread(
            process, None, None, CTRL_ROUTINE, number, CREATE_SUSPENDED, None
        )
    )


def deliver(event):
    # Wine can deadlock if it makes a thread in a process that is exiting, as a launcher does once
    # its Python has ended. So every thread is made before the first one runs.
    handlers = [(process, suspended_handler(process, event)) for process in console_processes()]
    for process, thread in handlers:
        kernel32.ResumeThread(thread)
        if event == "close":
            kernel32.WaitForSingleObject(thread, INFINITE)
            kernel32.TerminateProcess(process, STATUS_CONTROL_C_EXIT)


deliver(sys.argv[1])
