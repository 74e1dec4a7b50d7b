"""Notices that Windows is about to end this process, and holds it off while the hall stops.

Windows tells a console handler that the console's window was closed. Of a logoff or a shutdown it
tells only windows, once a process has loaded user32.dll as Python does. In each case it ends the
process when the handler returns, or after about five seconds. So these handlers do not return.
"""

import ctypes
import sys
import threading
import time
from collections.abc import Callable
from ctypes import wintypes

assert sys.platform == "win32"

CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT, CTRL_SHUTDOWN_EVENT = 2, 5, 6
WM_ENDSESSION = 0x16
GWLP_WNDPROC = -4
FIRST_TO_SHUT_DOWN = 0x3FF
LONGEST_HOLD_S = 60

ConsoleHandler = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)
MESSAGE = (wintypes.HWND, wintypes.UINT, wintypes.WPARAM, wintypes.LPARAM)
WindowProcedure = ctypes.WINFUNCTYPE(wintypes.LPARAM, *MESSAGE)

kernel32, user32 = ctypes.WinDLL("kernel32"), ctypes.WinDLL("user32")
user32.CreateWindowExW.restype = wintypes.HWND
user32.DefWindowProcW.argtypes, user32.DefWindowProcW.restype = MESSAGE, wintypes.LPARAM
user32.SetWindowLongPtrW.argtypes = (wintypes.HWND, ctypes.c_int, WindowProcedure)

_console_handlers: list[object] = []
"""Windows holds only their addresses, which would not keep them alive."""


def on_forced_end(stop: Callable[[], object]) -> None:
    """Calls `stop` in another thread. It must lead to the end of this process."""

    def stop_and_hold() -> None:
        stop()
        time.sleep(LONGEST_HOLD_S)

    def handle_console(event: int) -> bool:
        if event in (CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT, CTRL_SHUTDOWN_EVENT):
            stop_and_hold()
        return False

    _console_handlers.append(ConsoleHandler(handle_console))
    kernel32.SetConsoleCtrlHandler(_console_handlers[-1], True)
    # At a shutdown the hall is told before its console and its engines are taken away.
    kernel32.SetProcessShutdownParameters(FIRST_TO_SHUT_DOWN, 0)
    threading.Thread(target=_keep_hidden_window, args=[stop_and_hold], daemon=True).start()


def _keep_hidden_window(at_session_end: Callable[[], None]) -> None:
    def handle(window: int, message: int, is_ending: int, detail: int) -> int:
        if message == WM_ENDSESSION and is_ending:
            at_session_end()
        return int(user32.DefWindowProcW(window, message, is_ending, detail))

    procedure = WindowProcedure(handle)
    no_owner = (None, None, None, None)
    window = user32.CreateWindowExW(0, "STATIC", "Gamehall", 0, 0, 0, 0, 0, *no_owner)
    user32.SetWindowLongPtrW(window, GWLP_WNDPROC, procedure)
    posted = wintypes.MSG()
    while user32.GetMessageW(ctypes.byref(posted), None, 0, 0) > 0:
        user32.DispatchMessageW(ctypes.byref(posted))
