"""Packed in place of Python's `ssl`, whose OpenSSL takes nearly 3 MB.

Ratmaze never uses the network, but fpdf2 cannot be imported unless `ssl` can. Importing asyncio needs these.
"""


class SSLWantReadError(OSError):
    pass


class SSLSyscallError(OSError):
    pass
