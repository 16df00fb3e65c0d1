"""A process with all that it starts, as one thing that can be stopped."""

import os
import signal
import sys
from contextlib import suppress

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    CREATE_SUSPENDED, DETACHED_PROCESS, CREATE_NO_WINDOW = 0x4, 0x8, 0x8000000
    PROCESS_ALL_ACCESS = 0x1FFFFF
    BASIC_ACCOUNTING, EXTENDED_LIMITS = 1, 9
    NO_CRASH_DIALOG, KILL_ON_CLOSE = 0x400, 0x2000

    class Accounting(ctypes.Structure):
        """JOBOBJECT_BASIC_ACCOUNTING_INFORMATION"""

        _fields_ = (
            ("times", ctypes.c_int64 * 4),
            ("page_faults", wintypes.DWORD),
            ("started", wintypes.DWORD),
            ("active", wintypes.DWORD),
            ("terminated", wintypes.DWORD),
        )

    class JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, which takes 144 bytes, or 112 with 32-bit pointers."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("unused", ctypes.c_byte * (124 if sys.maxsize > 2**32 else 92)),
        )

    kernel32 = ctypes.WinDLL("kernel32", use_last_error=True)
    kernel32.CreateJobObjectW.restype = kernel32.OpenProcess.restype = wintypes.HANDLE

    def _checked(result: int | None) -> int:
        if not result:
            raise ctypes.WinError(ctypes.get_last_error())
        return result

    class ProcessGroup:
        """A Job object. Windows ends its processes even if we are killed ourselves."""

        @staticmethod
        def creation_flags(console: bool) -> int:
            """Suspended, so that it starts nothing before it is in the job; and never in our console."""
            return CREATE_SUSPENDED | (CREATE_NO_WINDOW if console else DETACHED_PROCESS)

        def __init__(self, leader: int) -> None:
            self._job = wintypes.HANDLE(_checked(kernel32.CreateJobObjectW(None, None)))
            limits = JobLimits(flags=NO_CRASH_DIALOG | KILL_ON_CLOSE)
            size = ctypes.sizeof(limits)
            _checked(kernel32.SetInformationJobObject(self._job, EXTENDED_LIMITS, ctypes.byref(limits), size))
            process = wintypes.HANDLE(_checked(kernel32.OpenProcess(PROCESS_ALL_ACCESS, False, leader)))
            try:
                _checked(kernel32.AssignProcessToJobObject(self._job, process))
                ctypes.WinDLL("ntdll").NtResumeProcess(process)
            finally:
                kernel32.CloseHandle(process)

        def is_running(self) -> bool:
            counts = Accounting()
            size = ctypes.sizeof(counts)
            kernel32.QueryInformationJobObject(self._job, BASIC_ACCOUNTING, ctypes.byref(counts), size, None)
            return bool(counts.active)

        def stop(self) -> None:
            kernel32.TerminateJobObject(self._job, 1)
            kernel32.CloseHandle(self._job)

else:

    class ProcessGroup:
        """Its leader must have been started in a new session."""

        @staticmethod
        def creation_flags(console: bool) -> int:
            return 0

        def __init__(self, leader: int) -> None:
            self._leader = leader

        def is_running(self) -> bool:
            return self._send(0)

        def stop(self) -> None:
            self._send(signal.SIGKILL)

        def _send(self, number: int) -> bool:
            with suppress(ProcessLookupError, PermissionError):  # macOS gives the latter for zombies
                os.killpg(self._leader, number)
                return True
            return False
