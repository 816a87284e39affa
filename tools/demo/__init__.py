"""The real bot process on the stand-in for Discord, with a chat page to play it in a browser.

    page/ ◀── websocket ──▶ web, connection ──▶ actions ──▶ the stand-in ◀── sockets ──▶ bot_process
                                  ▲                              │
                                  └──── feed ◀──── chat ◀────────┘

`run.opened` starts it all. This package imports no other tool but the stand-in, since only these two
are in the wheel.
"""
